"""A board for one of the games of Times Square."""

from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec.structs import replace

from tsq_widgets.activities.boards import dealing, replays, seats
from tsq_widgets.activities.boards.board import Board
from tsq_widgets.activities.boards.times_square_protocol import (
    PlayTable,
    PlotTable,
    ReplayTable,
    Review,
    StartTable,
    TableChoices,
    TableFrame,
    TablePlot,
    TableRequest,
    TableStart,
    Teaching,
    TimesSquareView,
)
from tsq_widgets.activities.core import feedback, hint_ladder
from tsq_widgets.activities.core.answer_box import Preview
from tsq_widgets.activities.core.feedback import Feedback
from tsq_widgets.activities.core.protocol import AskForHint, Effort, Request, Who
from tsq_widgets.activities.core.typed_answers import as_meant
from tsq_widgets.games.core.game import MoveMade
from tsq_widgets.games.core.levels import FIRST_LEVEL, LEVELS
from tsq_widgets.games.core.players import MAX_PLAYERS, SUGGESTED_NAMES, as_a_name
from tsq_widgets.games.times_square.advice import coaching
from tsq_widgets.games.times_square.advice.rescues import rescues
from tsq_widgets.games.times_square.events import EVENTS
from tsq_widgets.games.times_square.game import TimesSquareGame
from tsq_widgets.games.times_square.table.moves import Attack, EndTurn
from tsq_widgets.language.sentences import listed, say
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.solving import hinting
from tsq_widgets.maths.solving.solver import can_hit
from tsq_widgets.progress.plots import game_plots
from tsq_widgets.storage import settings

_USUAL_DICE = 4


class TimesSquareBoard(Board):
    bundle = "times_square"
    requests = Board.requests | TableRequest
    switches: ClassVar[Mapping[str, bool]] = {
        "clock": True,
        "hints": True,
        "wheels": True,
        "real_dice": False,
        "fill_in": False,
    }
    _start_settings: ClassVar[Mapping[str, Any]] = {"level": FIRST_LEVEL, "table_dice": True}
    game: TimesSquareGame
    _taught = False  # This becomes true once a first turn has been played here.

    @classmethod
    def scenarios_beside(cls, scenario: str) -> tuple[str, ...]:
        return (scenario,)

    def _welcome(self, slot: str | None = None) -> None:
        super()._welcome(slot)
        self._offered = False  # A hint is offered at most once after each hit or roll.
        self._picked: int | None = None  # The hint ladder was made for this Zombie.

    def _wheels_shown(self, verdict: Verdict) -> tuple[int, ...]:
        return (self.game.history[-1][1] if verdict.status == "hit" else self.game.position).targets

    def _moved(self, made: MoveMade) -> None:
        self._taught = self._taught or self.game.turn > 1 or self.game.outcome is not None
        if made.verdict or (made.move and made.move.kind == "roll"):
            self._offered = False
            self._ladder.start_again()
        elif made.verdict is None:  # A miss leaves the table alone, so the hints still apply after one.
            self._ladder.put_away()

    def _play_bot(self) -> None:
        self._play(self._robots.move(self.game, "weak"))

    def _why_no_undo(self, moves: int) -> str | None:
        then, now = self.game.history[-moves][1], self.game.position
        turned_over = any(then.face_down[at] != now.face_down[at] for at in then.hidden)
        return say("You have seen that card now, so it can't be turned back.") if turned_over else None

    def _put_away(self) -> None:
        super()._put_away()
        self._taught = False

    def _view(self, who: Who) -> TimesSquareView:
        game, hints = self.game, self._house.options.hints
        last = game.last_turn(game.bots) if hints and game.between_turns and not game.outcome else None
        return TimesSquareView(
            **self._board_fields(),
            game=game.seen_by(who),
            start=self._start_screen() if self._starting else None,
            can_review=bool(last and last[1].unused),
            dealt=[] if game.history else [each for each in game.news() if each.art in EVENTS],
            teaching=self._teaching(),
        )

    def _teaching(self) -> Teaching | None:
        game = self.game
        if self._taught or game.turn > 1 or self._bot_to_move:
            return None
        pointing = self._house.options.hints and not game.position.has_hit
        hit = coaching.easiest_hit(game.position, game.settings) if pointing else None
        return Teaching(game.position.dice_for(hit[0].dice_used) if hit else [])

    def _start_screen(self) -> TableStart:
        game, given = self.game, self.game.given
        extras = [*(switch.setting for switch in game.switches), "heroes"]
        own = {name: given[name] for name in extras if name in given}
        if "zombie_cards" in own and own["zombie_cards"] == len(game.settings.strengths):
            own["zombie_cards"] = "all"
        if own.get("heroes") == game.usual_heroes(len(game.players)):
            own.pop("heroes", None)  # The number of Heroes then follows the number of players.
        choices = TableChoices(
            names=self._name_boxes(self._people) or ("",),
            bot=bool(game.bots),
            level=game.level,
            tables=game.settings.tables,
            sides=game.settings.sides,
            table_dice=game.settings.table_dice,
            minutes=self._house.minutes,
            tricky="weights" in given,
            extras=own,
        )
        return TableStart(
            fixed=sorted(self._house.fixed),
            spare_names=SUGGESTED_NAMES,
            choices=choices,
            levels={name: level.tables for name, level in LEVELS.items()},
            has_tricky=choices.tricky or "missed" in self.desk.record.facts.values(),
            switches=list(game.switches),
            hero_counts=list(game.hero_counts),
            usual_heroes=[game.usual_heroes(players) for players in range(MAX_PLAYERS + 1)],
        )

    def effort(self, request: Request) -> Effort:
        """With more than the usual dice, any move may start a long search."""
        hard = len(self.game.dice) > _USUAL_DICE
        return "slow" if hard and request.effort == "quick" else request.effort

    def _handle(self, who: Who, request: Request) -> object:
        match request:
            case PlayTable(move):
                self._check_seat(who, self.game.to_move)
                if isinstance(move, EndTurn) and (offer := self._offer_a_hint()):
                    self.feedback = offer
                else:
                    self._play(replace(move, text=as_meant(move.text)) if isinstance(move, Attack) else move)
            case Preview(text):
                return self.answers.preview(text, self.game.dice, self.game.rules)
            case AskForHint(card):
                self._hint(card)
            case Review():
                self._review()
            case StartTable(choices, options):
                real_dice = self._house.chosen(options).real_dice
                self._begin(self._dealt(choices, real_dice), options, choices.minutes, choices.code)
            case ReplayTable(step):
                then = self._rewound(step)
                return TableFrame(len(then.history), then.seen_by(who), replays.of_table(then))
            case PlotTable(dark):
                title, counts = self.game.plot_title, self.game.zombies_by_turn()
                return TablePlot(
                    game_plots.to_svg(game_plots.zombies_left(title, counts, game_plots.theme(dark))),
                    title,
                    counts,
                )
        return super()._handle(who, request)

    def _dealt(self, choices: TableChoices, real_dice: bool) -> Any:
        # Translators: This is the name of a player that the computer plays.
        bots = (as_a_name(say("Robot")),) if choices.bot else ()
        players = seats.seat_names(choices.names, bots)
        if choices.code.strip():
            game = dealing.from_code(choices.code, self._scenarios, players)
        else:
            given = self.game.given if choices.level == self.game.level else {}
            # A start screen does not show these, so they last for as long as the level does.
            chosen: dict[str, Any] = {
                name: given[name] for name in ("rules", "gentle", "deck") if name in given
            }
            if choices.tables or choices.tricky or "zombie_cards" in choices.extras:
                chosen.pop("deck", None)
            weights = (self.desk.record.weights() or given.get("weights")) if choices.tricky else None
            level = LEVELS[settings.one_of("level", choices.level, LEVELS)]
            can_multiply = "*" in chosen.get("rules", level.rules).operations
            chosen |= {
                "table_dice": choices.table_dice and can_multiply and not real_dice and "deck" not in chosen,
                "level": choices.level,
                "tables": choices.tables,
                "sides": choices.sides,
                "weights": weights,
            }
            game = self.game.new(**{**choices.extras, **chosen, "players": players})
        game.bots = bots
        return game

    def _hint(self, picked: int | None) -> None:
        hint_ladder.check_allowed(self._house.options.hints)
        ladder = self._ladder
        if not ladder.rungs or picked not in (None, self._picked, ladder.rungs[0].card):
            self._picked = picked
            ladder.put_away()
        self.feedback = ladder.climb(lambda: self.game.hints(picked))

    def _offer_a_hint(self) -> Feedback | None:
        """Returns an offer of a hint, once, to a pupil who would end a turn without a hit that is there to
        find.
        """
        position = self.game.position
        stuck = position.dice and not (position.has_hit or position.choosing)
        if self._offered or self._ladder.taken or not (stuck and self._house.options.hints):
            return None
        self._offered = True
        if can_hit(position.faces, position.targets, self.game.rules):
            return Feedback("offer", say("Wait! There is a hit to find. Would you like a hint?"))
        return (
            Feedback("offer", say("Wait! A card could help you hit. Would you like a hint?"))
            if any(rescues(position, self.game.settings))
            else None
        )

    def _review(self) -> None:
        hint_ladder.check_allowed(self._house.options.hints)
        if not (turn := self.game.last_turn(self.game.bots)):
            self.feedback = None
        elif better := coaching.better_turn(*turn, self.game.settings):
            ways = [
                (
                    # Translators: One die shows the Zombie's number, so no sum is needed.
                    say("Hit Zombie {target} with the {target} by itself", target=way.target)
                    if way.text == str(way.target)
                    # Translators: {way} is a sum.
                    else say("Hit Zombie {target} with {way}", way=way, target=way.target)
                )
                for way in better
            ]
            aside = None if all(map(hinting.can_follow, better)) else say("That was very hard to spot!")
            self.feedback = Feedback(
                "hint",
                # Translators: {dice} lists the numbers that were rolled. A better way to play follows.
                say("With {dice}, this turn would have done more:", dice=listed(turn[0].faces)),
                steps=ways,
                aside=aside,
            )
        else:
            self.feedback = feedback.news(say("I found no better turn than yours. Well played!"))
