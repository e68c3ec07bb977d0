"""The review page's viewer, read-only, as one file that needs no server and loads nothing."""

import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from importlib.resources import files
from typing import BinaryIO

from hybrid_ie.core.result import Result
from hybrid_ie.output import THEME, wording

# Only the package's data is used: this works without the extra `server`.
_PAGE = files("hybrid_ie_server") / "page"
_STYLES = ("base", "viewer", "minute", "card", "spans")
_ENTRY = "report.js"
_IMPORT = re.compile(r'(?<=from ")\.[\w./-]+\.js(?=")')


def write(results: Iterable[Result], destination: BinaryIO) -> None:
    destination.write(_opening().encode())
    for result in results:
        # With no "<" in it, nothing that a document says can end the element.
        data = result.cited().model_dump_json().replace("<", "\\u003c")
        destination.write(f'<script type="application/json" class="result">{data}</script>\n'.encode())
    destination.write(b"</head>\n<body><noscript>Precisa de JavaScript. Needs JavaScript.</noscript></body>\n</html>\n")


def _opening() -> str:
    sheets = [THEME, *(_PAGE / "styles" / f"{name}.css" for name in _STYLES)]
    styles = "".join(sheet.read_text("utf-8") for sheet in sheets)
    imports = json.dumps({"imports": _modules(_ENTRY, {wording.SCRIPT: _data_url(wording.as_script())})})
    start = _data_url(f'import "{_ENTRY}";')
    digest = b64encode(sha256(imports.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src data: 'sha256-{digest}'"
    return f"""<!doctype html>
<html lang="pt">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>hybrid-ie</title>
<style>{styles}</style>
<script type="importmap">{imports}</script>
<script type="module" src="{start}"></script>
"""


def _modules(name: str, found: dict[str, str]) -> dict[str, str]:
    """A script and all that it imports, as data URLs. They import by bare name, as a data URL has no folder."""

    def bare_name(relative: re.Match[str]) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative[0]))

    if name not in found:
        script = (_PAGE / "scripts" / name).read_text("utf-8")
        found[name] = _data_url(_IMPORT.sub(bare_name, script))
        for imported in _IMPORT.finditer(script):
            _modules(bare_name(imported), found)
    return found


def _data_url(script: str) -> str:
    return f"data:text/javascript;charset=utf-8;base64,{b64encode(script.encode()).decode()}"
