"""No One is Left Behind: all escape or all lose, each turn plays one card, and the Zombies hunt."""

from tsq_widgets.games.core.views import Titles
from tsq_widgets.games.zombies_jr import cards, chores, turns
from tsq_widgets.games.zombies_jr.advice import bots, tactics
from tsq_widgets.games.zombies_jr.game import ZombiesJrGame
from tsq_widgets.games.zombies_jr.rules import Step, TownRules
from tsq_widgets.games.zombies_jr.table.card_texts import CARD_TEXTS
from tsq_widgets.games.zombies_jr.table.moves import MoveZombie, PlayCard
from tsq_widgets.games.zombies_jr.table.position import Played, Position, TurnStep
from tsq_widgets.games.zombies_jr.table.town import Route, Square, nearest
from tsq_widgets.language.sentences import say


class CooperativeRules(TownRules):
    hand = 1
    puppy_zombies = 1
    zombies_hunt = True

    def team_of(self, position: Position, seat: int) -> list[int]:
        return list(range(len(position.pawns)))

    def out_of_brains(self, position: Position, seat: int) -> Position:
        return position.with_pawn(seat, brains=0).but(outcome="lost", tasks=()).telling("lost", seat)

    def what_it_does(self, card: str) -> str:
        return CARD_TEXTS[card].does_together or CARD_TEXTS[card].does

    def draw_phase(self, position: Position, seat: int) -> Position:
        return turns.drawn(position, seat, 1, self).doing(TurnStep("card", seat, seat))

    def may_answer(self, position: Position) -> list[int]:
        return []

    def why_not_card(self, position: Position, seat: int, card: str) -> str | None:
        return (
            None
            if position.task.kind == "card" and position.task.seat == seat
            else say("In this game, you play one card on your own turn, just before you roll to move.")
        )

    def card_targets(self, position: Position, seat: int, card: str) -> list[int]:
        return list(position.in_town)

    def asks_for_target(self, card: str) -> bool:
        return True

    def card_effect(self, position: Position, played: Played) -> Position:
        """Applies a card.

        Cards are never answered here, so one that answers a roll or a card waits for the next.
        """
        card = cards.CARDS[played.card]
        answers = card.moments and all(moment.startswith("after") for moment in card.moments)
        return (cards.wait if answers else card.effect)(position, played, self)

    def lapses(self, card: str) -> bool:
        return False

    def zombie_steps(self, position: Position) -> list[Step]:
        """Returns the steps open to the nearest Zombie that has not moved.

        Each steps once towards its nearest pawn.
        """
        fields = [position.town.distances(square) for square in position.in_town.values()]
        closer = [
            (far, zombie, near)
            for zombie, near in chores.free_steps(position)
            if zombie not in position.task.squares
            and min(field[near] for field in fields) < (far := min(field[zombie] for field in fields))
        ]
        least = min((far for far, _, _ in closer), default=0)
        return [(zombie, near) for far, zombie, near in closer if far == least]

    def zombie_routes(self, position: Position, zombie: Square) -> dict[Square, Route]:
        return {near: (zombie, near) for start, near in self.zombie_steps(position) if start == zombie}

    def why_not_step(self, position: Position, zombie: Square, square: Square) -> str:
        town, pawns = position.town, position.in_town.values()
        if zombie in position.task.squares or square not in town.neighbours[zombie]:
            return say("In this game, each Zombie takes just one step.")
        closer = nearest(town, square, pawns) < nearest(town, zombie, pawns)
        return (
            say("The Zombie nearest to a player moves first.")
            if closer
            else say("A Zombie has to step closer to its nearest player.")
        )

    def why_not_stop(self, position: Position) -> str | None:
        if position.task.kind == "puppy":
            return say("In this game, you have to put one Zombie down.")
        if position.task.kind == "shamble":
            return say("In this game, the Zombies have to take all their steps.")
        return None

    def card_merit(self, position: Position, seat: int, play: PlayCard) -> float:
        return bots.merit_together(position, Played(play.card, seat, bots.target_of(position, play)))

    def best_zombie_step(self, position: Position) -> MoveZombie:
        """Returns a step.

        If a Zombie must land on a pawn, it lands on the one that can best afford a fight.
        """
        in_town, pawns = position.in_town, position.pawns
        richest = max(in_town, key=lambda seat: tactics.survival(pawns[seat].brains, pawns[seat].pows))
        spared = set(in_town.values()) - {in_town[richest]}
        return MoveZombie(*min(self.zombie_steps(position), key=lambda step: step[1] in spared))


class CooperativeGame(ZombiesJrGame):
    scenario = "cooperative"
    code_number = 5
    art = "helipad"
    usual_players = 2
    aim = say("Everyone escapes together")
    _titles = Titles(
        # Translators: This is the name of a game.
        name=say("No One is Left Behind"),
        title=say("No One is Left Behind"),
        # Translators: This is a short name for a game of "Zombies!!! Jr.". Jr. means junior.
        short_title=say("Jr. Together"),
        # Translators: This says in a few words what the game is about.
        about=say("Escape together"),
    )
    _goal = say("Everyone has to reach the Helipad. If anyone runs out of Brains, you all lose.")
    _about_cards = say("Play one card each turn. Then the nearest Zombies step closer.")
    _about_risk = say("Risk of losing")
    _rules_type = CooperativeRules

    def _headline(self) -> str:
        return say("Everyone escaped!") if self.outcome == "won" else super()._headline()
