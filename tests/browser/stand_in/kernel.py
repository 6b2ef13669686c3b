"""A stand-in for a Jupyter kernel: a process that runs cells and carries its widgets' messages.

Each is forked from a process that has imported the package already, so it starts in milliseconds.
"""

import ast
import base64
import contextlib
import io
import multiprocessing
import os
import traceback

import comm
import ipywidgets
from comm.base_comm import BaseComm

from tests.deals import secrets_from
from tsq_widgets.games.core import chance
from tsq_widgets.progress import progress
from tsq_widgets.widgets.kernels_desk import KERNEL

_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(["pytest", __name__, f"{__package__}.preloaded"])


class Kernel:
    def __init__(self, folder, variables):
        self._pipe, theirs = _PROCESSES.Pipe()
        given = (theirs, folder, variables, chance.seed_or_new(None))
        self._process = _PROCESSES.Process(target=_serve, args=given, daemon=True)
        self._process.start()
        theirs.close()
        self.messages = []  # all that its widgets have sent, oldest first

    def run(self, code, show=False):
        """Returns what the code prints. With `show`, a widget on its last line is displayed."""
        return self._call("run", code, show)

    def deliver(self, model_id, data, buffers):
        self._call("deliver", model_id, data, buffers)

    def stop(self):
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def _call(self, *call):
        self._pipe.send(call)
        result, failure, messages = self._pipe.recv()
        self.messages += messages
        assert not failure, failure
        return result


class _Session:
    """What the kernel's process holds."""

    def __init__(self):
        self.names, self.comms, self.outbox = {}, {}, []
        exec("import tsq_widgets as tsq", self.names)

    def create_comm(session, *given, **named):  # noqa: N805
        class Comm(BaseComm):
            def publish_msg(self, msg_type, data=None, metadata=None, buffers=None, **_):
                session.comms[self.comm_id] = self
                files = [base64.b64encode(each).decode() for each in buffers or ()]
                session.outbox.append({"type": msg_type, "id": self.comm_id, "data": data, "buffers": files})

        return Comm(*given, **named)

    def run(self, code, show):
        cell = ast.parse(code)
        last = cell.body.pop().value if cell.body and isinstance(cell.body[-1], ast.Expr) else None
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(compile(cell, "cell", "exec"), self.names)
            value = last and eval(compile(ast.Expression(last), "cell", "eval"), self.names)
        if show and isinstance(value, ipywidgets.Widget):
            self.outbox.append({"type": "display", "id": value.model_id})
        return printed.getvalue().strip()

    def deliver(self, model_id, data, buffers):
        files = [memoryview(base64.b64decode(each)) for each in buffers]
        if not self.comms[model_id]._closed:
            self.comms[model_id].handle_msg({"content": {"data": data}, "buffers": files})


def _serve(pipe, folder, variables, seed):
    # A mission's questions come from the id of its first line.
    chance.secrets, progress.secrets = secrets_from(seed), secrets_from(f"ids/{seed}")
    os.chdir(folder)
    for name in [name for name in os.environ if name.startswith("TSQ_")]:
        del os.environ[name]
    os.environ.update(variables)
    KERNEL.record.hand_over()  # Each fork needs a record with its own token, as a real kernel has.
    session = _Session()
    comm.create_comm = session.create_comm
    while True:
        name, *given = pipe.recv()
        try:
            result, failure = getattr(session, name)(*given), None
        except Exception:
            result, failure = None, traceback.format_exc()
        pipe.send((result, failure, session.outbox))
        session.outbox = []
