"""A board for the scenarios of Zombies!!! Jr."""

from collections.abc import Mapping
from typing import Any, ClassVar

from tsq_widgets.activities.boards import dealing, replays, seats
from tsq_widgets.activities.boards.board import Board
from tsq_widgets.activities.boards.zombies_jr_protocol import (
    Look,
    MathsFightView,
    PlayTown,
    PlotTown,
    ReplayTown,
    StartTown,
    TownChoices,
    TownFrame,
    TownPlot,
    TownRequest,
    TownScenario,
    TownStart,
    ZombiesJrView,
)
from tsq_widgets.activities.core import hint_ladder
from tsq_widgets.activities.core.answer_box import Preview
from tsq_widgets.activities.core.protocol import AskForHint, Request, Who
from tsq_widgets.activities.words import say
from tsq_widgets.games.catalogue import ZOMBIES_JR_SCENARIOS
from tsq_widgets.games.core.game import MoveMade
from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.times_square import views
from tsq_widgets.games.times_square.advice import coaching
from tsq_widgets.games.zombies_jr import fights, words
from tsq_widgets.games.zombies_jr.game import ZombiesJrGame
from tsq_widgets.games.zombies_jr.table.moves import Continue, MathsAttack, Pass, PlayCard
from tsq_widgets.games.zombies_jr.table.position import TurnStep
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.solving.solver import solve
from tsq_widgets.progress.plots import game_plots
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import IllegalMove


class ZombiesJrBoard(Board):
    bundle = "zombies_jr"
    requests = Board.requests | TownRequest
    switches: ClassVar[Mapping[str, bool]] = {"clock": False, "hints": True, "wheels": True, "fill_in": False}
    game: ZombiesJrGame

    @classmethod
    def scenarios_beside(cls, scenario: str) -> tuple[str, ...]:
        return tuple(ZOMBIES_JR_SCENARIOS)

    def _welcome(self, slot: str | None = None) -> None:
        super()._welcome(slot)
        self._looking: str | None = None

    def _task(self, kind: str) -> TurnStep | None:
        """Returns the current task if it is of this kind, or else None."""
        return task if not self.game.outcome and (task := self.game.position.task).kind == kind else None

    def _wheels_shown(self, verdict: Verdict) -> tuple[int, ...]:
        return () if verdict.target is None else (verdict.target,)

    def _moved(self, made: MoveMade) -> None:
        if self.game.to_move != self._looking or self._task("window"):
            self._looking = None
        if not self._task("puzzle"):
            self._ladder.start_again()

    def _view(self, who: Who) -> ZombiesJrView:
        people = self._people
        at_the_screen = people[0] if len(people) == 1 else self._looking if self._looking in people else None
        seen = self.game.seen_by(at_the_screen if who is None else who)
        friends = {name for person in people for name in self.game.team_of(person)}
        for pawn in seen.pawns:
            # Hands are open between people, but a rival bot's is not.
            if people and pawn.name not in friends:
                pawn.hand = None
        return ZombiesJrView(
            **self._board_fields(),
            game=seen,
            start=self._start_screen() if self._starting else None,
            looking=self._looking if who is None else who,
            fight=self._fight(),
        )

    def _fight(self) -> MathsFightView | None:
        if not (puzzle := self._task("puzzle")):
            return None
        dice, rules = views.loose_dice(puzzle.dice, sides=fights.PUZZLE_SIDES), self.game.fight_rules
        return MathsFightView(
            views.card(puzzle.strength, level=self.game.level), dice, rules.operations, rules.powers
        )

    def _start_screen(self) -> TownStart:
        game, chosen = self.game, self.game.settings
        bots = tuple(seat for seat, name in enumerate(game.players) if name in game.bots)
        # Nobody has chosen yet, so robots fill the other seats.
        if self._fresh.start_screen and not self._deals:
            bots = tuple(range(1, len(game.players)))
        names = self._name_boxes(game.players)
        choices = TownChoices(
            game.scenario, names, bots, chosen.hidden_hands, chosen.maths_fights, self._house.minutes
        )
        return TownStart(
            fixed=sorted(self._house.fixed),
            choices=choices,
            scenarios=[
                TownScenario(
                    name,
                    game.titles().name,
                    words.say(f"{name}.aim"),
                    str(game.art),
                    game.player_counts,
                    game.in_pairs,
                )
                for name, game in ZOMBIES_JR_SCENARIOS.items()
            ],
        )

    def _handle(self, who: Who, request: Request) -> object:
        puzzle = self._task("puzzle")
        match request:
            case PlayTown(move):
                self._try(who, move)
            case Look(player):
                self._looking = player
            case Preview(text):
                return self.answers.preview(text, puzzle.dice if puzzle else (), self.game.fight_rules)
            case AskForHint():
                hint_ladder.check_allowed(self._house.options.hints)
                self.feedback = self._ladder.climb(self._all_but_the_answer) if puzzle else self.feedback
            case StartTown(choices, options):
                self._begin(self._dealt(choices), options, choices.minutes, choices.code)
            case ReplayTown(step):
                then = self._rewound(step)
                return TownFrame(len(then.history), then.seen_by(who), replays.of_town(then))
            case PlotTown(dark):
                journeys, to_helipad = self.game.journeys(), self.game.position.town.helipad is not None
                figure = game_plots.journeys(journeys, to_helipad=to_helipad, theme=game_plots.theme(dark))
                return TownPlot(game_plots.to_svg(figure), journeys, to_helipad)
        return super()._handle(who, request)

    def _dealt(self, choices: TownChoices) -> Any:
        players = seats.seat_names(choices.names)
        if choices.code.strip():
            game = dealing.from_code(choices.code, self._scenarios, players)
        else:
            scenario = ZOMBIES_JR_SCENARIOS[
                settings.one_of("scenario", choices.scenario, ZOMBIES_JR_SCENARIOS)
            ]
            game = scenario.new(
                players=players,
                hidden_hands=choices.hidden_hands,
                maths_fights=choices.maths_fights,
                level=self.game.level,
            )
        game.bots = tuple(name for seat, name in enumerate(players) if seat in choices.bots)
        return game

    def _all_but_the_answer(self) -> list[coaching.Hint]:
        """Returns the hints for a maths fight, without the last one, which would give the answer."""
        puzzle = self.game.position.task
        way = solve(puzzle.dice, puzzle.strength, self.game.fight_rules)
        return hint_ladder.rungs_to(way, puzzle.dice)[:-1] if way else []

    def _try(self, who: Who, move: Move) -> None:
        if isinstance(move, PlayCard):
            # A person may break in on a bot's turn, but may not play its cards.
            if move.player in self.game.bots:
                raise IllegalMove(say("bot-cards"))
            self._check_seat(who, move.player)
            self._play(move)
        elif isinstance(move, Continue) and self._task("window") and who is None:
            self._pass_for_everyone()
        else:
            self._check_seat(who, self.game.to_move)
            self._play(Pass() if isinstance(move, Continue) and self._task("window") else move)
        self._let_bots_pass()

    def _pass_for_everyone(self) -> None:
        """Passes for every person at the screen after one Continue.

        Each bot still gets its chance to play a card.
        """
        while True:
            self._play(self._robots.move(self.game, "strong") if self._bot_to_move else Pass())
            if self.game.outcome or not self.game.position.task.passed:
                return

    def _let_bots_pass(self) -> None:
        """Passes for each bot that would play no card, and each person who has no card that would do
        anything.
        """
        while self._task("window"):
            move = self._robots.move(self.game, "strong") if self._bot_to_move else Pass()
            if isinstance(move, PlayCard) or (not self._bot_to_move and self._may_answer()):
                return
            self._play(move)

    def _may_answer(self) -> bool:
        """Returns whether to ask this person for a card.

        With hidden hands all are asked, so that nothing is revealed.
        """
        (pawn,) = (each for each in self.game.seen_by(None).pawns if each.name == self.game.to_move)
        return self.game.settings.hidden_hands or any(card.plays for card in pawn.hand or ())

    def _why_no_undo(self, moves: int) -> str | None:
        """Refuses to undo a missed maths fight, which allows one try and has shown the answer."""
        lost = isinstance(self.game.history[-moves][0], MathsAttack) and self._lost_the_try(-moves)
        return say("one-try") if lost else None

    def _lost_the_try(self, at: int) -> bool:
        after = self.game.history[at + 1][1] if at < -1 else self.game.position
        return bool(after.tasks) and after.task.kind == "losing"

    def _play_bot(self) -> None:
        self._play(self._robots.move(self.game, "strong"))
        self._let_bots_pass()
