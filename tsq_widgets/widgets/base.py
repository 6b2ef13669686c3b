"""Adapts an activity to anywidget. Its view goes in one trait, and its requests come as messages."""

import contextlib
import inspect
import threading
from typing import Any, Generic, Self, TypeVar

import anywidget
import traitlets

from tsq_widgets.activities.core import connection
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.answer_box import AnswerBox, Listener
from tsq_widgets.activities.core.bundles import bundle
from tsq_widgets.activities.core.desk import Desk, PupilsActivity
from tsq_widgets.activities.core.stand_ins import stand_in
from tsq_widgets.course import widget_calls
from tsq_widgets.course.widget_calls import IN_A_LESSON, NOT_CARRIED, WidgetCall
from tsq_widgets.language.languages import languages
from tsq_widgets.storage import settings
from tsq_widgets.widgets.kernels_desk import KERNEL

ActivityT = TypeVar("ActivityT", bound=Activity)
MimeBundle = dict[str, Any]


class _Answering(threading.local):
    """The widget that is answering a request in this kernel, and the others that the request has changed."""

    def __init__(self) -> None:
        self.widget: Widget[Any] | None = None
        self.others: dict[Widget[Any], None] = {}


_ANSWERING = _Answering()


class Widget(anywidget.AnyWidget, Generic[ActivityT]):
    # The view travels as text, because JupyterLite drops a None from anything else. A browser can send any
    # trait, so what it sends for this one is ignored.
    _state = traitlets.Dict().tag(
        sync=True,
        echo_update=False,
        to_json=lambda state, _: connection.as_text(state),
        from_json=lambda _, widget: widget._state,
    )

    _language = traitlets.Unicode().tag(
        sync=True, echo_update=False, from_json=lambda _, widget: widget._language
    )

    _called_with: tuple[tuple[Any, ...], dict[str, Any]]

    def __new__(cls, *given: Any, **named: Any) -> Self:
        widget: Self = super().__new__(cls, *given, **named)
        widget._called_with = (given, named)
        return widget

    def __init__(self, activity: ActivityT, *, language: Any = None, **traits: Any) -> None:
        self._given_language = (
            None if language is None else settings.one_of("language", language, languages())
        )
        self._activity, self._esm = activity, bundle(activity.bundle)
        self._reader, self._kernels_desk = KERNEL.reader, KERNEL.desk
        self._owns_layout = traits.get("layout") is None
        given = {name: value for name, value in traits.items() if value is not None}
        super().__init__(**self._drawn(), **given)
        KERNEL.follow_the_reader(self._language_changed)
        self._update_traits()
        activity.watch(self._changed)
        self.on_msg(self._receive)

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def _repr_mimebundle_(self, **options: Any) -> tuple[MimeBundle, MimeBundle] | None:
        found = super()._repr_mimebundle_(**options) if self.comm else None
        data, metadata = found or ({"text/plain": repr(self)}, {})
        # A setting that is not plain data leaves the widget off the pupils' page, but it still plays here.
        with contextlib.suppress(TypeError, UnicodeError):
            data |= {widget_calls.MIME: widget_calls.carried(use)} if (use := self._use()) else {}
        with self._reading():
            return data | {"text/html": self._stand_in()}, metadata

    def _use(self) -> WidgetCall | None:
        """Returns the call by which the pupils' page can make this widget without running its cell."""
        if (name := type(self).__name__) not in IN_A_LESSON:
            return None
        given, named = self._called_with
        by_place = list(inspect.signature(type(self).__init__).parameters)[1:]
        chosen = dict(zip(by_place, given, strict=False)) | named
        chosen |= {"code": game.code} if (game := chosen.get("game")) else {}
        return WidgetCall(
            name,
            {
                key: [*each] if isinstance(each, range) else each
                for key, each in chosen.items()
                if key not in NOT_CARRIED
            },
        )

    def _stand_in(self) -> str:
        return stand_in(self._activity.title)

    def close(self) -> None:
        super().close()
        # This also runs when a widget that refused its settings is collected.
        if hasattr(self, "_activity"):
            self._activity.close()
            # ipywidgets would keep the Layout that it made for as long as the kernel runs.
            if self._owns_layout and (layout := self._trait_values.get("layout")):
                layout.close()

    def _redraw(self) -> None:
        with self.hold_sync():
            for name, value in self._drawn().items():
                setattr(self, name, value)
        self._update_traits()

    @property
    def _desk(self) -> Desk | None:
        """The desk of the pupil who reads it. A widget that has none follows the kernel's pupil."""
        if self._activity.is_for_teachers:
            return None
        own = self._activity.desk if isinstance(self._activity, PupilsActivity) else None
        return own if own and own.pupil else self._kernels_desk

    @property
    def _language_now(self) -> str:
        return self._reader.for_the_page(self._desk, self._given_language)

    def _reading(self) -> contextlib.AbstractContextManager[None]:
        return self._reader.reading(self._desk, self._given_language)

    def _drawn(self) -> dict[str, Any]:
        with self._reading():
            state = connection.as_data(self._activity.view(None))
        return {"_language": self._language_now, "_state": state}

    def _followed(self) -> dict[str, object]:
        """Returns the values of the read-only traits. They are not synced, so no browser can set them."""
        return {}

    def _update_traits(self) -> None:
        # Observers are told only once every trait is up to date.
        if values := self._followed():
            with self.hold_trait_notifications():
                for name, value in values.items():
                    self.set_trait(name, value)

    def _language_changed(self) -> None:
        if self.comm and self._language != self._language_now:
            self._changed()

    def _changed(self) -> None:
        if _ANSWERING.widget in (None, self):
            self._redraw()
        else:
            _ANSWERING.others[self] = None

    def _receive(self, _widget: object, content: Any, buffers: list[memoryview]) -> None:
        """Answers the browser first, so that feedback does not wait behind a view of the pupil's progress."""
        _ANSWERING.widget = self
        try:
            if reply := connection.heard_by(self._reader, self._desk, content):
                self.send(reply)
                return
            before = self._desk and self._desk.pupil_id, self._language
            with self._reading():
                reply = connection.reply(self._activity, None, content, buffers)
            # Someone may have signed in, or their teacher or another tab may have chosen a language.
            if before != (self._desk and self._desk.pupil_id, self._language_now):
                self._reader.follow(self._desk)
            if reply:
                self.send(reply)
        finally:
            others, _ANSWERING.widget, _ANSWERING.others = _ANSWERING.others, None, {}
            for other in others:
                if other.comm:  # The request may have closed it.
                    other._redraw()


class TakesAnswers:
    """Adds `on_attempt` to a widget whose activity has an answer box."""

    _activity: Any

    def on_attempt(self, listener: Listener, remove: bool = False) -> None:
        """Calls `listener(attempt)` after each answer that a pupil gives. `remove=True` stops the calls."""
        box: AnswerBox = self._activity.answers
        box.listen(listener, stop=remove)
