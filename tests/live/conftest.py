import contextlib

import pytest

from tests.live.binder import binder
from tests.live.pages import Projector, Pupil, Teacher


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with binder(tmp_path_factory.mktemp("binder")) as server:
        yield server


@pytest.fixture
def teacher(server, tmp_path):
    """With a class of its own, which is open."""
    with contextlib.closing(Teacher(f"{server.teachers_page}&folder={tmp_path}")) as teacher:
        teacher.link = teacher.open()
        yield teacher
        teacher.order("close")


@pytest.fixture
def projector(server, teacher):
    with contextlib.closing(Projector(server.teachers_page)) as projector:
        yield projector


@pytest.fixture
def arrive(teacher):
    with contextlib.ExitStack() as pages:
        yield lambda *given, **named: pages.enter_context(
            contextlib.closing(Pupil(teacher.link, *given, **named))
        )
