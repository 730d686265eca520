"""simcord's page, with our own style sheet and scripts. They lean on its internals, so it is pinned."""

from importlib.resources import files
from typing import Any, ClassVar

from simcord.preview import Preview
from simcord.preview._server import PreviewServer

_OURS = {
    "/demo/demo.css": "text/css",
    "/demo/composer.js": "application/javascript",
    "/demo/follow.js": "application/javascript",
    "/demo/guide.js": "application/javascript",
    "/demo/page.js": "application/javascript",
}
_HEAD = """<title>fudgebot demo</title>
    <link rel="stylesheet" href="/demo/demo.css">
    <script type="module" src="/demo/follow.js"></script>
    <script type="module" src="/demo/guide.js"></script>
  </head>"""


class _DemoServer(PreviewServer):
    # Each of ours starts as simcord's answer with its style sheet, which has its checks and its headers.
    _STATIC_FILES: ClassVar[dict[str, str]] = PreviewServer._STATIC_FILES | dict.fromkeys(
        _OURS, "preview.css"
    )

    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path in _OURS:
            response.content_type = _OURS[request.path]
            response.text = (files(__name__) / request.path.removeprefix("/demo/")).read_text("utf-8")
        elif request.path == "/":
            response.text = response.text.replace("<title>SimCord Preview</title>", "").replace(
                "</head>", _HEAD
            )
        return response


def with_our_page(preview: Preview) -> Preview:
    """Call before the preview is entered."""
    preview._server = _DemoServer(preview)
    return preview
