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
from tsq_widgets.activities.pupil.task_list import Tasks
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.mistakes.advice import name_of
from tsq_widgets.progress.analysis import counting, gaps, summary
from tsq_widgets.progress.plots import game_plots, record_plots
from tsq_widgets.progress.record import files
from tsq_widgets.progress.record.entries import Fact, Mark
from tsq_widgets.storage import settings

_MOST_TASKS = 3


class ResultsCard(msgspec.Struct, kw_only=True):
    hits: int
    asked: int
    days: int
    games: int
    known: list[Fact]
    used: list[Fact]
    missed: list[Fact]
    divisions_known: list[Fact]
    divisions_missed: list[Fact]
    mistakes: list[tuple[str, int]]
    bests: list[tuple[str, str]]


class HandInCard(ResultsCard, kw_only=True):
    text: str  # The pupil hands this in.
    follows_on: bool  # from an earlier text, so that it is not all of their work
    tasks: dict[str, str]  # the names of their latest tasks that have any work, by id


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
    answer = HandInCard
    task: str | None = None
    everything: bool = False


class TextCopied(Request, tag="copied"):
    """The pupil has copied the last text that they were shown, so the next one follows on from it."""

    on_any_view = True


class OpenRecord(Upload, tag="open"):
    name: str


class ProgressPage(PupilsView, kw_only=True):
    """The view that is sent after every answer, so it must be cheap. Anything slow waits to be asked for."""

    notices: tuple[str, ...]


class ProgressActivity(PupilsActivity):
    bundle = "progress_view"
    requests = (
        PupilsActivity.requests | PrepareToPlot | PlotProgress | HandIn | TextCopied | Download | OpenRecord
    )
    title = say("My progress")
    _shown: tuple[str, Mark] | None = None  # the record's token, and the mark of the last text that was shown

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
                return self._hand_in(request)
            case TextCopied() if self._shown and self._shown[0] == record.token:
                mark, self._shown = self._shown[1], None
                self.desk.write(None, (), lambda record, _: record.keep(mark))
            case Download():
                return TextFile(files.file_name(record.pupil or ""), record.as_file().decode())
            case OpenRecord(name=name):
                added = self.desk.merge(request.content, name[:MAX_FILE_NAME])
                self.feedback = feedback.news(
                    say("Welcome back! Answers and games added: {count}.", count=added)
                )
        return super()._handle(who, request)

    def _hand_in(self, request: HandIn) -> HandInCard | None:
        record = self.desk.record
        if not (card := self._card()):
            return None
        text, mark = record.as_text(task=request.task, everything=request.everything)
        self._shown = (record.token, mark)
        names = Tasks(self.desk).all()
        begun = dict.fromkeys(line.task for line in reversed(record.lines) if counting.is_work(line))
        tasks = [(id_, names[id_].name) for id_ in begun if id_ in names][:_MOST_TASKS]
        follows_on = gaps.last_sent(record.lines) is not None
        return HandInCard(**msgspec.structs.asdict(card), text=text, follows_on=follows_on, tasks=dict(tasks))

    def _card(self) -> ResultsCard | None:
        record = self.desk.record
        if not (lines := record.in_order()):
            return None
        made = summary.summarise(record.pupil or "", lines)
        return ResultsCard(
            hits=made.hits,
            asked=made.asked,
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
