"""The review page's files."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse, Response
from fastapi.staticfiles import StaticFiles

from hybrid_ie.output import THEME, wording

_FOLDER = Path(__file__).parents[1] / "page"


def add_to(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which browsers refuse for modules

    @app.get("/", include_in_schema=False)
    async def index() -> FileResponse:
        return FileResponse(_FOLDER / "index.html")

    @app.get("/page/styles/theme.css", include_in_schema=False)
    async def theme() -> FileResponse:
        return FileResponse(THEME)

    @app.get(f"/page/scripts/{wording.SCRIPT}", include_in_schema=False)
    async def shared_words() -> Response:
        return Response(wording.as_script(), media_type="text/javascript")

    app.mount("/page", StaticFiles(directory=_FOLDER))
