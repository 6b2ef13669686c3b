import base64
import io
import json
import secrets

from pypdf import PdfReader

from tsq_widgets.activities.teacher.printer import PrinterActivity
from tsq_widgets.widgets.base import Widget


def ask(widget, type_, buffers=(), revision=None, **fields):
    """Sends a request as the browser does, and returns the answer."""
    replies = []
    widget.send = replies.append
    revision = widget._state["revision"] if revision is None else revision
    message = {"id": "test", "revision": revision, "request": {"type": type_, **fields}}
    widget._handle_custom_msg(json.dumps(message), list(buffers))
    (reply,) = replies
    return json.loads(reply)["answer"]


def open_file(widget, content, name="file", **how):
    """Opens a file as the class's bar does, on the teacher's home page or on a tool that is by itself."""
    upload = secrets.token_hex(4)
    if refusal := ask(widget, "part", [content], upload=upload, name=name, size=len(content), start=0):
        return {"message": "", "hand_ins": 0, "problems": [refusal], "is_all_here": False, "question": None}
    return ask(widget, "open_sent", upload=upload, **how)


def play(board, kind, **fields):
    ask(board, "play", move={"kind": kind, **fields})


def press(board, button):
    ask(board, "press", button=button)


def state(widget):
    """As the browser gets it."""
    return json.loads(widget.get_state("_state")["_state"])


def message(widget):
    return state(widget)["feedback"]["message"]


def exported(report, kind):
    return base64.b64decode(ask(report, "export", kind=kind)["content"]).decode()


def printed(widget, kind, **fields):
    """The PDF, and how many pages were done each time that the browser heard."""
    widget = Widget(PrinterActivity(widget._activity.room))
    steps = [ask(widget, "print", paper="a4", kind=kind, **fields)]
    while not steps[-1]["file"]:
        steps.append(ask(widget, "print_more"))
    pdf = PdfReader(io.BytesIO(base64.b64decode(steps[-1]["file"]["content"])))
    return [page.extract_text() for page in pdf.pages], [step["done"] for step in steps]
