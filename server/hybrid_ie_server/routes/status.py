"""How the service is. The two probes need no key."""

from typing import Literal

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel, Field

from hybrid_ie.members.model import Manifest
from hybrid_ie_server.limits import Limits
from hybrid_ie_server.llm_watch import LLMState
from hybrid_ie_server.service import Served

probes = APIRouter(tags=["Status"])
details = APIRouter(tags=["Status"])


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class Readiness(BaseModel):
    status: Literal["ok", "degraded"]
    llm: LLMState = Field(description="`local` is recorded answers or a model in this process; `refusing`, a 4xx.")
    members: list[str]


@probes.get("/health")
async def health() -> Health:
    return Health()


@probes.get("/ready")
async def ready(service: Served) -> Readiness:
    """It is 200 even with the LLM down, since the other members still answer."""
    llm = await service.llm.state()
    members = [member.name for member in service.extractor.members]
    return Readiness(status="degraded" if llm in ("down", "refusing") else "ok", llm=llm, members=members)


@details.get("/v1/model")
async def model(service: Served) -> Manifest:
    return service.extractor.manifest


@details.get("/v1/limits")
async def limits(service: Served) -> Limits:
    return service.limits


@details.get("/metrics", response_class=PlainTextResponse)
async def metrics(service: Served) -> Response:
    """For Prometheus."""
    return Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_LATEST)
