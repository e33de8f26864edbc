"""Serves our scripts and stylesheet along with simcord's."""

from importlib.resources import files
from typing import Any, ClassVar

from aiohttp import web
from simcord.preview._server import PreviewServer

_OURS = {"/bar.js": "text/javascript", "/mends.js": "text/javascript", "/page.css": "text/css"}
_HEAD = """<title>Cronista</title>
<link rel="stylesheet" href="/page.css">
<script type="module" src="/bar.js"></script>
<script type="module" src="/mends.js"></script>
</head>"""


class StaticFiles(PreviewServer):
    _STATIC_FILES: ClassVar[dict[str, str]] = PreviewServer._STATIC_FILES | {p: p for p in _OURS}

    async def _static(self, request: Any) -> Any:
        if request.path in _OURS:
            text = (files(__package__) / request.path.lstrip("/")).read_text("utf-8")
            kind = _OURS[request.path]
            return web.Response(text=text, content_type=kind, headers=self._SECURITY_HEADERS)
        response = await super()._static(request)
        if request.path == "/":
            untitled = response.text.replace("<title>SimCord Preview</title>", "")
            response.text = untitled.replace("</head>", _HEAD)
        return response
