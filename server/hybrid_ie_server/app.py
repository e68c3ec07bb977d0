"""Put the service together."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline

from hybrid_ie.archive import Archive
from hybrid_ie.pipeline.extractor import Extractor
from hybrid_ie_server.access import BEARER
from hybrid_ie_server.errors import documented, use_one_error_shape
from hybrid_ie_server.gate import Gate
from hybrid_ie_server.headers import SafeHeaders
from hybrid_ie_server.limits import Limits
from hybrid_ie_server.monitoring import Monitor
from hybrid_ie_server.routes import (
    corrections,
    documents,
    extraction,
    matters,
    page,
    people,
    privacy,
    queue,
    status,
    votes,
)
from hybrid_ie_server.service import Service


def create_app(
    extractor: Extractor, archive: Archive, *, key: str | None = None, limits: Limits | None = None
) -> FastAPI:
    """Without a `key`, only programs on this machine and the service's own page are served."""
    app = FastAPIOffline(
        title="hybrid-ie",
        summary="Who voted how, from Portuguese council minutes.",
        description="Offsets count code points in the result's `text`, end exclusive.",
        version=version("hybrid-ie"),
        redoc_url=None,
        redirect_slashes=False,
        swagger_ui_parameters={"validatorUrl": None},
    )
    app.state.service = service = Service(extractor, archive, limits or Limits())
    for routes in (extraction, documents, corrections, votes, matters, people, queue, privacy):
        app.include_router(routes.router, dependencies=[BEARER], responses=documented(401, 403, 422))
    app.include_router(status.probes)
    app.include_router(status.details, dependencies=[BEARER], responses=documented(401, 403))
    page.add_to(app)
    use_one_error_shape(app)
    # The last one added sees a request first.
    app.add_middleware(Gate, key=key, limits=service.limits, lanes=service.lanes)
    app.add_middleware(Monitor, metrics=service.metrics)
    app.add_middleware(SafeHeaders)
    return app
