"""What the REST routes send back."""

import json
from typing import Any

from aiohttp import web


def respond(body: Any, status: int = 200) -> web.Response:
    # discord.py decodes a body only when the content type has no charset.
    headers = {"Content-Type": "application/json"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)
