"""Shows a pupil's plots, redraws them as they play, and lets them hand in."""

import msgspec

from tsq_widgets.activities.core import feedback
from tsq_widgets.activities.core.desk import PupilsActivity, PupilsView
from tsq_widgets.activities.core.protocol import (
    MAX_FILE_NAME,
    Download,
    PrepareToPlot,
    Query,
    Request,
    TextFile,
    Upload,
    Who,
)
from tsq_widgets.activities.words import say
from tsq_widgets.maths.mistakes.words import name_of
from tsq_widgets.progress import words as record_words
from tsq_widgets.progress.analysis import hand_in, summary
from tsq_widgets.progress.plots import game_plots, record_plots
from tsq_widgets.progress.record import files
from tsq_widgets.progress.record.entries import Fact
from tsq_widgets.storage import settings


class ResultsCard(msgspec.Struct, kw_only=True):
    text: str  # The pupil hands this in.
    hits: int
    days: int
    games: int
    known: list[Fact]
    used: list[Fact]
    missed: list[Fact]
    divisions_known: list[Fact]
    divisions_missed: list[Fact]
    mistakes: list[tuple[str, int]]
    bests: list[tuple[str, str]]


class ProgressPlot(msgspec.Struct):
    svg: str
    card: ResultsCard | None


class PlotProgress(Query, tag="plot"):
    effort = "drawing"
    answer = ProgressPlot
    kind: str
    dark: bool


class HandIn(Query, tag="hand_in"):
    effort = "slow"
    answer = ResultsCard


class OpenRecord(Upload, tag="open"):
    name: str


class ProgressPage(PupilsView, kw_only=True):
    """The view that is sent after every answer, so it must be cheap. Anything slow waits to be asked for."""

    notices: tuple[str, ...]


class ProgressActivity(PupilsActivity):
    bundle = "progress_view"
    requests = PupilsActivity.requests | PrepareToPlot | PlotProgress | HandIn | Download | OpenRecord
    title = say("progress")

    def _record_changed(self) -> None:
        self.changed()

    def _view(self, who: Who) -> ProgressPage:
        return ProgressPage(desk=self.desk.view(), notices=self.desk.record.notices)

    def _handle(self, who: Who, request: Request) -> object:
        record = self.desk.record
        match request:
            case PlotProgress(kind, dark):
                settings.one_of("kind", kind, record_plots.KINDS)
                figure = record_plots.figure(kind, record.attempts, record.games, game_plots.theme(dark))
                return ProgressPlot(game_plots.to_svg(figure), self._card())
            case PrepareToPlot():
                return game_plots.load_a_little()
            case HandIn():
                return self._card()
            case Download():
                return TextFile(files.file_name(record.pupil or ""), record.as_file().decode())
            case OpenRecord(name=name):
                added = self.desk.merge(request.content, name[:MAX_FILE_NAME])
                self.feedback = feedback.news(say("merged", count=added))
        return super()._handle(who, request)

    def _card(self) -> ResultsCard | None:
        record = self.desk.record
        if not (lines := record.in_order()):
            return None
        made = summary.summarise(record.pupil or record_words.say("someone"), lines)
        return ResultsCard(
            text=hand_in.write(made),
            hits=made.hits,
            days=made.days,
            games=made.games,
            known=made.having("known"),
            used=made.having("used"),
            missed=made.having("missed"),
            divisions_known=made.having("known", "divisions"),
            divisions_missed=made.having("missed", "divisions"),
            mistakes=[(name_of(each.mistake), each.count) for each in made.mistakes[:5]],
            bests=[
                (name, record_plots.final_time(min(times)))
                for name, times in record_plots.timed_wins(record.games).items()
            ],
        )
