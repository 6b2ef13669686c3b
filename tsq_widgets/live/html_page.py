"""The one page of a live class. It opens a socket, and draws whatever bundles that sends."""

import json
import secrets
from importlib import resources

from tornado import web

_PAGE = """<!doctype html>
<html lang="en" data-tsq-page>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Times Square</title>
<link rel="icon" href="data:,">
<style>
body {{ margin: 0; background: #241b52; color: #fff; font: 700 20px system-ui, sans-serif; }}
main:empty::before {{ content: "Times Square…"; display: block; padding: 40vh 0 0; text-align: center; }}
#notice {{ position: sticky; inset-block-start: 0; z-index: 9; margin: 0; padding: 0.6em; text-align: center;
  background: #fff1cf; color: #2b2140; }}
</style>
<script id="jupyter-config-data" type="application/json">{config}</script>
<p id="notice" role="alert" {hidden}>{notice}</p>
<main></main>
<script type="module" nonce="{nonce}">{script}</script>
"""
_NOT_OPEN = "This class is not open, or the link is not quite right. Ask your teacher."
_POLICY = (
    "default-src 'none'; script-src 'nonce-{nonce}' blob:; style-src 'unsafe-inline'; img-src data:; "
    "connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def write(handler: web.RequestHandler, *, is_open: bool = True, base_url: str = "/") -> None:
    nonce = secrets.token_hex(16)
    script = resources.files("tsq_widgets").joinpath("static/live_page.js").read_text(encoding="utf-8")
    handler.set_status(200 if is_open else 404)
    handler.set_header("Content-Security-Policy", _POLICY.format(nonce=nonce))
    handler.set_header("Referrer-Policy", "no-referrer")
    handler.set_header("Cache-Control", "no-store")
    handler.finish(
        _PAGE.format(
            config=json.dumps({"baseUrl": base_url}).replace("<", "\\u003c"),
            hidden="hidden" if is_open else "",
            notice="" if is_open else _NOT_OPEN,
            nonce=nonce,
            script=script if is_open else "",
        )
    )
