"""The page of a live class, which draws the bundles that its socket sends, and the page for its code."""

import json
import secrets
from html import escape
from importlib import resources

from tornado import web

from tsq_widgets.language.languages import first_shipped, language_of
from tsq_widgets.language.sentences import say, shown

_PAGE = """<!doctype html>
<html lang="{language}" dir="{direction}" data-tsq-page>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
body {{ margin: 0; background: #241b52; color: #fff; font: 700 20px system-ui, sans-serif; }}
main:empty::before {{ content: attr(data-title) "…"; display: block; padding: 40vh 0 0;
  text-align: center; }}
#notice {{ position: sticky; inset-block-start: 0; z-index: 9; margin: 0; padding: 0.6em; text-align: center;
  background: #fff1cf; color: #2b2140; }}
</style>
<script id="jupyter-config-data" type="application/json">{config}</script>
<p id="notice" role="alert" {hidden}>{notice}</p>
<main data-title="{title}"></main>
<script type="module" nonce="{nonce}">{script}</script>
"""
_NOT_OPEN = say("This class is not open, or the link is not quite right. Ask your teacher.")
_JOINING = """<!doctype html>
<html lang="{language}" dir="{direction}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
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
<h1>{title}</h1>
<label for="code">{asking}</label>
<input id="code" name="code" maxlength="12" autocomplete="off" autocapitalize="characters" spellcheck="false"
  dir="ltr" required autofocus>
<button>{join}</button>
</form></main>
"""
_ASKING = {
    # Translators: The teacher shows a short code on the classroom's whiteboard.
    200: say("Type the code on the board."),
    404: say("That is not the code. Look at the board, and try again."),
    429: say("Too many wrong codes have been tried. Wait a moment, and try again."),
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


def _for_the_browser(handler: web.RequestHandler, **sentences: str) -> dict[str, str]:
    """Returns a page's blanks in its browser's language, since nobody has yet said who they are."""
    wanted = handler.request.headers.get("Accept-Language", "").split(",")
    language = language_of(first_shipped(each.partition(";")[0] for each in wanted))
    sentences["title"] = say("Times Square")
    return {name: escape(shown(each, language)) for name, each in sentences.items()} | {
        "language": language.code,
        "direction": "rtl" if language.is_right_to_left else "ltr",
    }


def ask_for_the_code(handler: web.RequestHandler, status: int = 200) -> None:
    _guard(handler, status)
    # Translators: This button takes a pupil into the class.
    blanks = _for_the_browser(handler, asking=_ASKING[status], join=say("Join"))
    handler.finish(_JOINING.format(**blanks))


def write(handler: web.RequestHandler, *, is_open: bool = True, base_url: str = "/") -> None:
    nonce = _guard(handler, 200 if is_open else 404)
    script = resources.files("tsq_widgets").joinpath("static/live_page.js").read_text(encoding="utf-8")
    handler.finish(
        _PAGE.format(
            config=json.dumps({"baseUrl": base_url}).replace("<", "\\u003c"),
            hidden="hidden" if is_open else "",
            nonce=nonce,
            script=script if is_open else "",
            **_for_the_browser(handler, notice="" if is_open else _NOT_OPEN),
        )
    )
