"""A school's computers, each a kernel and a stand-in for its browser, speaking JSON as real ones do."""

import json

import tsq_widgets as tsq
from tsq_widgets.activities.core import connection
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.pupil.progress_view import ProgressActivity


def ask(activity, type_, *files, **fields):
    message = {"id": "", "revision": activity.revision, "request": {"type": type_, **fields}, "zone": 0}
    reply = connection.reply(activity, None, json.dumps(message), [each.encode() for each in files])
    assert "went wrong" not in (activity.feedback.message if activity.feedback else "")
    return json.loads(reply)["answer"]


class Computer:
    """With no `folder` it is on Binder, where only the browser outlasts a kernel."""

    def __init__(self, folder=None):
        self.folder = folder
        self.names, self.lines, self.games = {}, {}, {}  # its browser's storage
        self.restart()

    def restart(self):
        self.record = tsq.Progress()
        if self.folder:
            self.record.keep_in(self.folder)
        self.progress = ProgressActivity(self.desk())
        self.activity = self.child = self._copy = None

    def desk(self):
        return Desk(self.record, can_hand_over=True)

    def open(self, activity):
        if self.activity:
            self.activity.close()
        self.activity = activity

    def reload(self):
        self._copy = None

    def sign_in(self, name, my_ids):
        """As a pupil would who knows their own picture."""
        mine = next((each for each in self.names if each in my_ids), None)
        if not mine:
            known = [{"pupil_id": id_, "pupil": each, "picture": 1} for id_, each in self.names.items()]
            ask(self.progress, "name", pupil=name, known=known)
            door = self.progress.view(None).desk.door
            offered = [each.pupil_id for each in door.names] if door else []
            mine = next((each for each in offered if each in my_ids), None)
        if mine:
            ask(self.progress, "name", "".join(self.lines.get(mine, ())), pupil=name, pupil_id=mine)
        elif not self.record.pupil:
            ask(self.progress, "name", pupil=name, namesake=True)
        assert (self.record.pupil, self.record.pupil_id) == (name, mine or self.record.pupil_id)

    def back_up(self):
        if who := self.progress.view(None).desk.records[0].who:
            text = ask(self.progress, "record", pupil_id=who.pupil_id, start=0)["text"]
            self.names[who.pupil_id] = who.pupil
            self.lines.setdefault(who.pupil_id, {}).update(dict.fromkeys(text.splitlines(keepends=True)))
        if getattr(self.activity, "game", None) and self.activity.game.history:
            self._back_up_the_game()

    def _back_up_the_game(self):
        had = self._copy or {"token": None, "number": 0, "history": []}
        copy = ask(self.activity, "backup", token=had["token"], number=had["number"])
        self._copy = copy | {"history": had["history"][: copy["keep"]] + copy["added"]}
        self.games[copy["owner"], copy["slot"]] = json.dumps(
            json.loads(copy["head"]) | {"history": self._copy["history"]}
        )
