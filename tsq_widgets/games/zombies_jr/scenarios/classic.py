"""Classic: a race to the Helipad, in which a card may be played in anyone's turn."""

from tsq_widgets.games.core.views import Titles
from tsq_widgets.games.zombies_jr import chores, pawns, timing, turns
from tsq_widgets.games.zombies_jr.advice import bots, idle_cards, tactics
from tsq_widgets.games.zombies_jr.cards import CARDS
from tsq_widgets.games.zombies_jr.game import ZombiesJrGame
from tsq_widgets.games.zombies_jr.rules import Step, TownRules
from tsq_widgets.games.zombies_jr.table.card_texts import CARD_TEXTS
from tsq_widgets.games.zombies_jr.table.moves import MoveZombie, PlayCard, Stop
from tsq_widgets.games.zombies_jr.table.position import START_BRAINS, START_POWS, Played, Position, TurnStep
from tsq_widgets.games.zombies_jr.table.town import START, Route, Square
from tsq_widgets.language.sentences import say


class ClassicRules(TownRules):
    hand = 3
    puppy_zombies = 3

    def team_of(self, position: Position, seat: int) -> list[int]:
        return [seat]

    def out_of_brains(self, position: Position, seat: int) -> Position:
        """Sends the pawn back to the start with fresh tokens. It moves no more this turn."""

        def would_move(task: TurnStep) -> bool:
            return task.pawn == seat and (task.kind in ("meet", "walk", "date") or task.about == "move")

        position = position.with_pawn(seat, square=START, brains=START_BRAINS, pows=START_POWS)
        tasks = tuple(task for task in position.tasks if not would_move(task))
        return position.but(tasks=tasks).telling("restart", seat)

    def draw_phase(self, position: Position, seat: int) -> Position:
        return turns.drawn(position, seat, self.hand - len(position.pawns[seat].hand), self)

    def may_answer(self, position: Position) -> list[int]:
        if self.hidden_hands:  # Leaving anyone out would reveal what they hold.
            return list(position.in_town)
        now = timing.moment(position)
        return [
            seat
            for seat in position.in_town
            if not position.pawns[seat].has_played
            and any(now in CARDS[card].moments for card in position.pawns[seat].hand)
        ]

    def why_not_card(self, position: Position, seat: int, card: str) -> str | None:
        if position.pawns[seat].has_played:
            return say("You can play only one card each round.")
        if CARDS[card].moments and timing.moment(position) not in CARDS[card].moments:
            return CARD_TEXTS[card].when
        return None if self.card_targets(position, seat, card) else CARD_TEXTS[card].cannot

    def is_idle(self, position: Position, card: str) -> bool:
        return idle_cards.is_idle(position, card)

    def card_targets(self, position: Position, seat: int, card: str) -> list[int]:
        among = position.in_town if self.asks_for_target(card) else [position.task.pawn]
        return [target for target in among if timing.works(position, Played(card, seat, target))]

    def asks_for_target(self, card: str) -> bool:
        return CARDS[card].on != "moment"

    def card_effect(self, position: Position, played: Played) -> Position:
        return CARDS[played.card].effect(position, played, self)

    def lapses(self, card: str) -> bool:
        return CARDS[card].steps is not None  # The card was for a move that was never made.

    def zombie_steps(self, position: Position) -> list[Step]:
        return chores.free_steps(position)

    def zombie_routes(self, position: Position, zombie: Square) -> dict[Square, Route]:
        taken = set(position.zombies)
        routes = position.town.routes(zombie, position.task.left, ends=taken)
        return {square: route for square, route in routes.items() if square not in taken}

    def why_not_step(self, position: Position, zombie: Square, square: Square) -> str:
        return pawns.why_not_there(position, zombie, square, say("Another Zombie is in the way."))

    def why_not_stop(self, position: Position) -> str | None:
        return (
            say("At least one Zombie has to take a step.")
            if position.task.kind == "shamble" and not position.task.squares
            else None
        )

    def card_merit(self, position: Position, seat: int, play: PlayCard) -> float:
        return bots.merit_in_a_race(position, seat, play, self)

    def best_zombie_step(self, position: Position) -> MoveZombie | Stop:
        """Returns a step towards a rival.

        If none helps and one must be taken, it returns the least harmful.
        """
        ours, menace = tactics.sides(position, self)[0], tactics.menace(position, self)
        gains = [
            (menace(to), zombie, to)
            for zombie, to in self.zombie_steps(position)
            if menace(to) < menace(zombie) and to not in ours
        ]
        if gains or not self.why_not_stop(position):
            return MoveZombie(*min(gains)[1:]) if gains else Stop()
        harm = [
            (to in ours, menace(to) - menace(zombie), zombie, to)
            for zombie, to in self.zombie_steps(position)
        ]
        return MoveZombie(*min(harm)[2:])


class ClassicGame(ZombiesJrGame):
    scenario = "classic"
    code_number = 3
    art = "big_wheel"
    player_counts = (2, 3, 4, 5, 6)
    usual_players = 2
    aim = say("Race to the helicopter")
    _titles = Titles(
        # Translators: This is the name of a game.
        name=say("Classic"),
        # Translators: This is the full title of a game.
        title=say("Zombies!!! Jr."),
        # Translators: This is a short name for a game of "Zombies!!! Jr.". Jr. means junior.
        short_title=say("Jr. Classic"),
        # Translators: This says in a few words what the game is about.
        about=say("Race across town"),
    )
    _goal = say("Be first to the middle of the Helipad. It is the last tile.")
    _rules_type = ClassicRules
