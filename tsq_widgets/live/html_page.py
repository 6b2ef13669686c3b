"""The page of a live class, which draws the bundles that its socket sends, and the page for its code."""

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
_JOINING = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Times Square</title>
<link rel="icon" href="data:,">
<style>
body {{ margin: 0; background: #241b52; color: #fff; font: 700 clamp(22px, 4vw, 36px) system-ui, sans-serif }}
form {{ display: grid; justify-items: center; gap: 0.7em; padding: 15vh 1em 1em; text-align: center; }}
h1 {{ margin: 0; color: #ffd84d; font-size: 1.5em; }}
input, button {{ padding: 0.3em 0.6em; border: 0; border-radius: 0.4em; color: #2b2140; font: inherit; }}
input {{ width: 6em; font-size: 1.5em; letter-spacing: 0.12em; text-align: center;
  text-transform: uppercase; }}
button {{ background: #8be06a; }}
</style>
<main><form>
<h1>Times Square</h1>
<label for="code">{asking}</label>
<input id="code" name="code" maxlength="12" autocomplete="off" autocapitalize="characters" spellcheck="false"
  required autofocus>
<button>Join</button>
</form></main>
"""
_ASKING = {
    200: "Type the code on the board.",
    404: "That is not the code. Look at the board, and try again.",
    429: "Too many wrong codes have been tried. Wait a moment, and try again.",
}
_POLICY = (
    "default-src 'none'; script-src 'nonce-{nonce}' blob:; style-src 'unsafe-inline'; img-src data:; "
    "connect-src 'self' ws: wss:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def _guard(handler: web.RequestHandler, status: int) -> str:
    """Sets the status and the headers, and returns the nonce that a script must have."""
    nonce = secrets.token_hex(16)
    handler.set_status(status)
    handler.set_header("Content-Security-Policy", _POLICY.format(nonce=nonce))
    handler.set_header("Referrer-Policy", "no-referrer")
    handler.set_header("Cache-Control", "no-store")
    return nonce


def ask_for_the_code(handler: web.RequestHandler, status: int = 200) -> None:
    _guard(handler, status)
    handler.finish(_JOINING.format(asking=_ASKING[status]))


def write(handler: web.RequestHandler, *, is_open: bool = True, base_url: str = "/") -> None:
    nonce = _guard(handler, 200 if is_open else 404)
    script = resources.files("tsq_widgets").joinpath("static/live_page.js").read_text(encoding="utf-8")
    handler.finish(
        _PAGE.format(
            config=json.dumps({"baseUrl": base_url}).replace("<", "\\u003c"),
            hidden="hidden" if is_open else "",
            notice="" if is_open else _NOT_OPEN,
            nonce=nonce,
            script=script if is_open else "",
        )
    )
