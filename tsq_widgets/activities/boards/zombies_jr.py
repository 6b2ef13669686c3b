"""A board for the scenarios of Zombies!!! Jr."""

from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec.structs import replace

from tsq_widgets.activities.boards import dealing, replays, seats
from tsq_widgets.activities.boards.board import Board
from tsq_widgets.activities.boards.zombies_jr_protocol import (
    Look,
    MathsFightView,
    MoveOn,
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
from tsq_widgets.activities.core.typed_answers import as_meant
from tsq_widgets.games.catalogue import ZOMBIES_JR_SCENARIOS
from tsq_widgets.games.core.game import MoveMade
from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.core.players import SUGGESTED_NAMES
from tsq_widgets.games.times_square import views
from tsq_widgets.games.times_square.advice import coaching
from tsq_widgets.games.zombies_jr import fights
from tsq_widgets.games.zombies_jr.game import ZombiesJrGame
from tsq_widgets.games.zombies_jr.table.moves import Auto, Continue, MathsAttack, Pass, PlayCard
from tsq_widgets.games.zombies_jr.table.position import TurnStep
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.solving.solver import solve
from tsq_widgets.progress.plots import game_plots
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import IllegalMove

# These are the milliseconds for which a step that needs no choice stays on the screen.
GLANCE = 1200
TIME_TO_SPEAK_UP = 3000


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
        self._ask_afresh()

    def _ask_afresh(self) -> None:
        self._declined: set[str] = set()  # These people have pressed Continue.
        self._seen = False  # Everyone has had time to see the roll or the card.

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
        if not (isinstance(made.move, Pass) and (window := self._task("window")) and window.passed):
            self._ask_afresh()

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
            asked=self._is_asked(who),
            moves_on_in=self._moves_on_in(who),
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
            spare_names=SUGGESTED_NAMES,
            choices=choices,
            scenarios=[
                TownScenario(
                    name,
                    game.titles().name,
                    game.aim,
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
                self._try(
                    who, replace(move, text=as_meant(move.text)) if isinstance(move, MathsAttack) else move
                )
            case MoveOn():
                self._move_on(who)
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
                raise IllegalMove(say("A robot plays its own cards."))
            self._check_seat(who, move.player)
            self._play(move)
        elif isinstance(move, Continue | Pass) and self._task("window"):
            self._decline(who)
        else:
            self._check_seat(who, self.game.to_move)
            self._play(move)
        self._pass_where_there_is_no_choice()

    # Nobody is asked unless they have a choice.

    @property
    def _keeps_secrets(self) -> bool:
        """Whether the game waits for cards, and to stop only for their holders would give those away.

        Every view is then the same whatever the others hold, and nobody passes until all have decided.
        """
        people = self._people
        return (
            bool(self._task("window") and self.game.settings.hidden_hands and len(people) > 1)
            # Everyone knows who has no cards, and who has played theirs for this round.
            and any(pawn.hand and not pawn.has_played for pawn in self.game.pawns if pawn.name in people)
        )

    def waits_for(self, player: str) -> bool:
        game = self.game
        if game.outcome or player in game.bots or player in self._declined:
            return False
        in_line = game.yet_to_answer() if self._keeps_secrets else [game.to_move]
        return player in in_line and game.has_a_choice(player, game.position)

    def _is_asked(self, who: Who) -> bool:
        if who is not None:
            return self.waits_for(who)
        # A shared screen cannot ask without telling everyone, so it gives them all time to speak up.
        return not self._keeps_secrets and any(map(self.waits_for, self._people))

    def _moves_on_in(self, who: Who) -> int | None:
        if self._keeps_secrets:
            return None if self._seen else TIME_TO_SPEAK_UP if who is None else GLANCE
        return None if self.game.outcome or self._bot_to_move or self._is_asked(None) else GLANCE

    def _decline(self, who: Who) -> None:
        """Notes that a person plays no card. At a shared screen, one Continue does for everyone."""
        self._declined.update(self._people if who is None else [who])
        self._seen = self._seen or who is None

    def _move_on(self, who: Who) -> None:
        if self._moves_on_in(who) is None:
            return
        if not self._task("window"):
            self._play(Auto())
        elif self._keeps_secrets and who is None:
            self._decline(who)
        else:
            self._seen = True
        self._pass_where_there_is_no_choice()

    def _pass_where_there_is_no_choice(self) -> None:
        while self._task("window"):
            if any(map(self.waits_for, self._people)) or (self._keeps_secrets and not self._seen):
                return
            move = self._robots.move(self.game, "strong") if self._bot_to_move else None
            if not isinstance(move, PlayCard):
                self._pass()
            elif self._seen:
                self._play(move)
            else:
                return  # The bot plays its card at the browser's pace, once the roll has been seen.

    def _pass(self) -> None:
        """Passes for one player, or for all the rest if none of them could play a card."""
        game, told = self.game, self.feedback
        others_may = any(
            name in game.bots or (name not in self._declined and game.has_a_choice(name, game.position))
            for name in game.yet_to_answer()[1:]
        )
        self._play(Pass() if others_may else Continue())
        if told and told.tone == "hit" and self.feedback:
            self.feedback = replace(told, news=game.news(), warning=self.feedback.warning)

    def _moves_to_undo(self) -> int:
        """Counts back to a person's last real choice, since the board would only make the rest again."""
        game = self.game
        in_secret = game.settings.hidden_hands and len(self._people) > 1
        for count, (move, before) in enumerate(reversed(game.history), 1):
            mover = game.mover(move, before)
            if mover in game.bots or (in_secret and isinstance(move, Continue | Pass)):
                continue
            if isinstance(move, PlayCard) or game.has_a_choice(mover, before):
                return count
        return 0

    def _why_no_undo(self, moves: int) -> str | None:
        """Refuses to undo a missed maths fight, which allows one try and has shown the answer."""
        lost = isinstance(self.game.history[-moves][0], MathsAttack) and self._lost_the_try(-moves)
        return say("You get one try at a maths fight, so that can't be taken back.") if lost else None

    def _lost_the_try(self, at: int) -> bool:
        after = self.game.history[at + 1][1] if at < -1 else self.game.position
        return bool(after.tasks) and after.task.kind == "losing"

    def _play_bot(self) -> None:
        if not self._keeps_secrets:
            self._play(self._robots.move(self.game, "strong"))
        self._pass_where_there_is_no_choice()
