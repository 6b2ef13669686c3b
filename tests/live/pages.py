"""What a live class's page does, with no browser."""

import base64
import json
import secrets

import websocket

PICTURES = ["robot", "bakery"]


class HungUp(Exception):
    """Its argument is the code that the server closed with."""


def connect(address, **options):
    page, _, query = address.replace("http", "ws", 1).partition("?")
    return websocket.create_connection(f"{page}/socket?{query}", timeout=60, http_no_proxy=["*"], **options)


class Page:
    def __init__(self, address, device=None, visit=None, leaving=False):
        self.address, self.device = address, device or secrets.token_hex(16)
        self.visit = visit or secrets.token_hex(16)
        self.socket = connect(address, skip_utf8_validation=True)
        self.screens, self.states, self.covered = {}, {}, False
        hello = {"type": "hello", "device": self.device, "visit": self.visit, "leaving": leaving}
        self.socket.send(json.dumps(hello))
        self.take_a_frame()

    def take_a_frame(self):
        kind, content = self.socket.recv_data()
        if kind == websocket.ABNF.OPCODE_CLOSE:
            raise HungUp(int.from_bytes(content[:2]))
        frame = json.loads(content)
        if "screens" in frame:
            self.screens = {bundle: channel for channel, bundle, _ in frame["screens"]}
            self.covered = frame["covered"]
        self.states |= frame.get("states", {})
        return frame

    def __getitem__(self, bundle):
        return json.loads(self.states[self.screens[bundle]])

    def until(self, is_so):
        while not is_so(self):
            self.take_a_frame()
        return self

    def message(self, bundle, type_, files=(), channel=None, **fields):
        request = {"type": type_, **fields}
        text = json.dumps(
            {"id": secrets.token_hex(8), "revision": self[bundle]["revision"], "request": request}
        )
        files = [base64.b64encode(each).decode() for each in files]
        return json.dumps(
            {"type": "send", "channel": channel or self.screens[bundle], "text": text, "files": files}
        )

    def ask(self, *given, **fields):
        return self.send(self.message(*given, **fields))

    def send(self, message):
        """Returns the answer."""
        self.socket.send(message)
        while "reply" not in (frame := self.take_a_frame()):
            pass
        return json.loads(frame["reply"][1])["answer"]

    def close(self):
        self.socket.close(timeout=0)
        self.socket.shutdown()


class Teacher(Page):
    def order(self, type_, **fields):
        return self.ask("live_class", type_, **fields)

    def open(self):
        self.order("open", server=self.address.partition("tsq/")[0])
        return self.view()["invitation"]["link"]

    def view(self):
        self.order("refresh")
        return self["live_class"]["open"]

    def vote_on(self, question):
        ids = (id_ for id_, label in self["live_class"]["votes"] if label.endswith(f": {question}"))
        self.order("vote", question=next(ids))

    def watch(self, name):
        self.order("watch", seat=self.row(name)["id"])
        return self.until(lambda page: [*page.screens][-1] != "live_class")

    def row(self, name):
        (found,) = (each for each in self.view()["seats"] if each["name"] == name)
        return found


class Projector(Page):
    def __init__(self, teachers_page):
        super().__init__(teachers_page.replace("tsq/teacher", "tsq/projector"))

    def view(self):
        self.ask("projector", "refresh")
        return self["projector"]


class Pupil(Page):
    @property
    def door(self):
        """None once they are in."""
        return self["door"]["door"]

    @property
    def step(self):
        return self.door["step"] if self.door else "in"

    def say(self, name, place=0):
        """Types a name and, if the class has it already, says that it is theirs."""
        self.ask("door", "name", pupil=name)
        if self.step == "which":
            self.ask("door", "name", pupil=name, pupil_id=self.door["names"][place]["pupil_id"])
        return self

    def tap(self, pictures=PICTURES):
        self.ask("door", "pictures", pictures=pictures)
        return self

    def join(self, name):
        return self.say(name).tap()

    def start_practice(self):
        self.ask("home", "go", tile="practice")
        self.ask("practice", "begin", mode="facts")
        return self

    def answer(self, text="0"):
        self.ask("practice", "give", text=text, seconds=2)
