"""The one error shape: `{"error": {"cause": ..., "message": ..., "code": ..., "values": ...}}`."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from hybrid_ie.archive import NotInArchive, StaleReading
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import Coded, coded, reworded, say

_STATUSES = {
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "slow_upload": 408,
    "stale": 409,
    "too_large": 413,
    "unsupported": 415,
    "busy": 429,
    "internal": 500,
    "timeout": 504,
}
_CAUSES: dict[type, str] = {NotInArchive: "not_found", StaleReading: "stale"}
_HEADERS = {"busy": {"Retry-After": "2"}, "unauthorized": {"WWW-Authenticate": "Bearer"}}


class Fault(Coded):
    cause: str = Field(description="Its kind, which decides the status.", examples=["too_large"])
    message: str = Field(description="What went wrong, and what to do.", examples=["the body is over 20 MB"])


class ErrorAnswer(BaseModel):
    error: Fault


class Refusal(HTTPException):
    """A request that cannot be served. A cause with no status of its own is a 422."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(_STATUSES.get(cause, 422), message, _HEADERS.get(cause))
        self.cause = cause

    def response(self) -> JSONResponse:
        return _response(self.status_code, self.cause, self.detail, self.headers)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": ErrorAnswer, "description": HTTPStatus(status).phrase} for status in statuses}


def use_one_error_shape(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> JSONResponse:
        if isinstance(error, Refusal):
            return error.response()
        message = reworded(say("bad_request", status=error.status_code), error.detail)
        if error.status_code == 400:  # the framework's word for a body that it cannot parse
            return Refusal("malformed", message).response()
        return _response(error.status_code, HTTPStatus(error.status_code).name.lower(), message, error.headers)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        faults = error.errors()[:5]
        message = "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in faults)
        if any(isinstance(fault.get("input"), bytes) for fault in faults):
            return Refusal("malformed", say("not_json")).response()
        reason = faults[0].get("ctx", {}).get("error", "")
        if coded(reason).code == "other":
            reason = say("bad_value", field=str(faults[0]["loc"][-1]))
        return Refusal("malformed", reworded(reason, message)).response()

    @app.exception_handler(HybridIEError)
    async def invalid(request: Request, error: HybridIEError) -> JSONResponse:
        return Refusal(_CAUSES.get(type(error), "invalid"), reworded(error, str(error))).response()


def _response(status: int, cause: str, message: str, headers: Mapping[str, str] | None) -> JSONResponse:
    known = coded(message)
    values = {name: _whole(value) if isinstance(value, str) else value for name, value in known.values.items()}
    fault = Fault(cause=cause, message=_whole(message), code=known.code, values=values)
    return JSONResponse(ErrorAnswer(error=fault).model_dump(), status, headers)


def _whole(text: str) -> str:
    """A message may quote a key of the request, which may hold half a surrogate pair."""
    return text.encode(errors="replace").decode()
