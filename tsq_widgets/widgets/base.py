"""What all our widgets share: a bundle, a state that only Python sets, and checked requests."""

import contextlib
import functools
import json
from collections.abc import Iterator
from importlib import resources
from typing import Any, ClassVar

import anywidget
import msgspec
import traitlets

from tsq_widgets.games.core.errors import FileError, IllegalMove
from tsq_widgets.games.core.saves import Json
from tsq_widgets.settings import SettingError
from tsq_widgets.widgets import feedback
from tsq_widgets.widgets.poster import stand_in
from tsq_widgets.widgets.words import say


class Request(msgspec.Struct, tag_field="type", forbid_unknown_fields=True):
    """Something that the browser asks for. Unless it is a Question, it counts only on the latest view."""


class Question(Request):
    """A request that changes nothing."""


class _Envelope(msgspec.Struct):
    id: str
    revision: int
    request: Any


@functools.cache
def bundle(name: str) -> str:
    # As text, because anywidget leaks a file watcher for each instance that is given a Path.
    return resources.files("tsq_widgets").joinpath(f"static/{name}.js").read_text(encoding="utf-8")


def _as_text(content: object, _widget: object = None) -> str:
    """JupyterLite drops a None from anything but text, and Jupyter passes text on without walking it."""
    return json.dumps(content, separators=(",", ":"))


class Widget(anywidget.AnyWidget):
    _requests: ClassVar[Any] = Question  # the union of the requests that it takes
    # A browser can send any trait, so what it sends for this one is not taken.
    _state = traitlets.Dict().tag(
        sync=True, echo_update=False, to_json=_as_text, from_json=lambda _, widget: widget._state
    )

    def __init__(self, **traits: Any) -> None:
        self._revision = 0
        self._feedback: Json | None = None
        self._holding = False
        self._owns_layout = traits.get("layout") is None
        super().__init__(**{name: value for name, value in traits.items() if value is not None})
        self.on_msg(self._receive)

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def _repr_mimebundle_(self, **options: Any) -> tuple[Json, Json] | None:
        found = super()._repr_mimebundle_(**options) if self.comm else None
        data, metadata = found or ({"text/plain": repr(self)}, {})
        return data | {"text/html": self._stand_in()}, metadata

    def _stand_in(self) -> str:
        return stand_in(self._title)

    def close(self) -> None:
        super().close()
        # ipywidgets would keep the Layout that it made for as long as the kernel runs.
        if getattr(self, "_owns_layout", False) and (layout := self._trait_values.get("layout")):
            layout.close()

    @property
    def _title(self) -> str:
        raise NotImplementedError

    def _view(self) -> Json:
        raise NotImplementedError

    def _extras(self) -> Json:
        return {}

    def _answer(self, request: Any, buffers: list[memoryview]) -> Json | None:
        raise NotImplementedError

    def _redraw(self) -> None:
        if not self._holding:
            self._revision += 1
            self._state = (
                self._view() | {"revision": self._revision, "feedback": self._feedback} | self._extras()
            )

    @contextlib.contextmanager
    def _one_redraw(self) -> Iterator[None]:
        self._holding = True
        try:
            yield
        finally:
            self._holding = False
        self._redraw()

    def _receive(self, _widget: object, content: Any, buffers: list[memoryview]) -> None:
        try:
            envelope = msgspec.convert(json.loads(content), _Envelope)
        except (TypeError, ValueError, RecursionError, msgspec.ValidationError):
            return
        answer = None
        try:
            answer = self._serve(envelope, buffers)
        except (IllegalMove, FileError, SettingError) as error:
            self._feedback = feedback.refusal(str(error))
            self._redraw()
        except Exception as error:  # Jupyter would show it nowhere.
            self.log.exception("A request failed")
            self._feedback = feedback.refusal(say("broken", cause=repr(error)))
            self._redraw()
        self.send(_as_text({"id": envelope.id, "revision": self._revision, "answer": answer}))

    def _serve(self, envelope: _Envelope, buffers: list[memoryview]) -> Json | None:
        try:
            request = msgspec.convert(envelope.request, self._requests)
        except msgspec.ValidationError as error:
            self.log.warning("Ignored a malformed request: %s", error)
            return None
        if isinstance(request, Question):
            return self._answer(request, buffers)
        if envelope.revision != self._revision:
            return None  # A double click, or a view that is behind.
        with self._one_redraw():
            return self._answer(request, buffers)
