"""A program that follows the last release's docs runs unchanged. The samples were taken from the release."""

import pytest
from IPython.core.interactiveshell import InteractiveShell

import tsq_widgets as tsq
from tests.release.samples import FIRST, LAST, as_released, sample
from tests.release.surface import arguments, effect_of, surface

# A teacher who edited a lesson of any release still has that copy of it.
CELLS = sample(LAST / "cells.json") | {
    f"0.1/{source}": cells
    for source, cells in sample(FIRST / "cells.json").items()
    if source.startswith("lessons/")
}


@pytest.fixture
def shell():
    yield InteractiveShell.instance()
    InteractiveShell.clear_instance()


@pytest.mark.parametrize(
    "source", [pytest.param(each, marks=[pytest.mark.slow] * each.startswith("examples/")) for each in CELLS]
)
def test_the_cells_of_a_released_notebook_or_page_run(source, shell, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shell.user_ns["tsq"] = tsq
    for cell in CELLS[source]:
        shell.run_cell(cell).raise_error()
    # IPython prints what goes wrong in showing a result, and carries on.
    assert "Traceback" not in "".join(capsys.readouterr())


def takes_every_call(now, then):
    by_place = [[name for kind, name, _ in each if kind == "POSITIONAL_OR_KEYWORD"] for each in (now, then)]
    return (
        by_place[0][: len(by_place[1])] == by_place[1]
        and {name for _, name, _ in then} <= {name for _, name, _ in now}
        and {name for _, name, needed in now if needed} <= {name for _, name, needed in then if needed}
    )


def test_every_documented_name_argument_and_flag_is_still_there():
    released, now = sample(LAST / "surface.json"), surface()
    assert sorted(released.keys() - now.keys()) == []
    assert {name: now[name] for name, then in released.items() if not takes_every_call(now[name], then)} == {}


def test_a_keyword_that_is_lost_behind_kwargs_is_noticed():
    released = sample(LAST / "surface.json")
    now = arguments(lambda **settings: tsq.new_game("invasion", **settings))  # It has no `relapse`.
    assert takes_every_call(now, released["tsq.new_game(invasion)"])
    assert not takes_every_call(now, released["tsq.new_game(transformation)"])


@pytest.mark.parametrize(
    "then", sample(LAST / "board-settings.json"), ids=lambda then: f"{then['scenario']}, {then['settings']}"
)
def test_a_boards_setting_does_what_it_did(then):
    # This is the changelog's upgrade step for a cell that must keep the rolls that its seed gave.
    settings = then["settings"] + ", table_dice=False" * ("tables=" in then["settings"])
    assert as_released(effect_of(then["scenario"], settings), then["effect"]) == then["effect"]
