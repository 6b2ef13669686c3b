"""Game 3, Outnumbered: get through the deck before every Hero has six Zombies revealed, and flees."""

from collections.abc import Collection, Iterator
from typing import Any

from msgspec.structs import replace

from tsq_widgets.games.core.game import Skill
from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.core.views import Outcome, Star, Titles
from tsq_widgets.games.times_square import packing, views
from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.games.times_square.effects import ABILITIES, ITEMS
from tsq_widgets.games.times_square.events import EVENTS
from tsq_widgets.games.times_square.game import TimesSquareGame
from tsq_widgets.games.times_square.scenarios import settling
from tsq_widgets.games.times_square.table import game_settings, hero_rows
from tsq_widgets.games.times_square.table.card_texts import name_of
from tsq_widgets.games.times_square.table.game_settings import MAX_DECK, Settings
from tsq_widgets.games.times_square.table.hero_rows import AROUND
from tsq_widgets.games.times_square.table.moves import Choose, Reveal
from tsq_widgets.games.times_square.table.pieces import Hero
from tsq_widgets.games.times_square.table.position import Position
from tsq_widgets.games.times_square.view_types import EventView, NamedCard, Switch, TableGuide, TableView
from tsq_widgets.language.sentences import plural, say
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import IllegalMove

# The deck has this many beyond the deal. All the cards would make a game too long for a lesson.
SPARE_ZOMBIES = 12


class OutnumberedGame(TimesSquareGame):
    scenario = "outnumbered"
    code_number = 2
    art = "pirate"
    layout = "sieges"
    # Translators: This is the title of a plot, which shows how many Zombies remained after each turn.
    plot_title = say("Zombies not beaten")
    switches = (
        # Translators: This is an option, which leaves the Event cards out of the game.
        Switch("events", False, say("No Events")),
        # Translators: This is an option, which makes the game more difficult.
        Switch("hard", True, say("Hard")),
        # Translators: This is an option, to play with all the Zombie cards.
        Switch("zombie_cards", "all", say("Whole deck")),
    )
    hero_counts = range(2, len(ABILITIES) + 1)
    setting_names = (*game_settings.SETTING_NAMES, "heroes", "zombie_cards", "events", "hard")
    _titles = Titles(
        # Translators: This is the name of a game, in which Heroes face too many Zombies.
        name=say("Outnumbered"),
        title=say("Outnumbered"),
        short_title=say("Outnumbered"),
        # Translators: This says in a few words what the game is about.
        about=say("Keep the Heroes safe"),
    )
    _guide = TableGuide(
        goal=say("Roll four dice. Clear the whole deck before every Hero runs away!"),
        unused_dice=say(
            "Each die you don't use turns a card over. With six Zombies showing, a Hero runs away."
        ),
        helps=say("Tap a Hero or an Item for help. Each works once."),
    )
    _move_type = TimesSquareGame._move_type | Reveal | Choose

    @property
    def bonus_seconds(self) -> int:
        return 0

    @classmethod
    def usual_heroes(cls, players: int) -> int:
        return min(max(players + 2, 4), len(ABILITIES))

    @classmethod
    def _settle(cls, given: dict[str, Any], players: int) -> Settings:
        heroes = settings.whole("heroes", given.get("heroes", cls.usual_heroes(players)), 2, len(ABILITIES))
        least = heroes * AROUND
        settled = game_settings.settle(given, least)
        cards = given.get("zombie_cards", "all" if "deck" in given else least + SPARE_ZOMBIES)
        if isinstance(cards, str) and settings.one_of("zombie_cards, unless a number,", cards, ["all"]):
            cards = max(len(settled.strengths), least)
        return replace(
            settled,
            heroes=heroes,
            zombie_cards=settings.whole(f"With {heroes} Heroes, zombie_cards", cards, least, MAX_DECK),
            events=settings.flag("events", given.get("events", True)),
            hard=settings.flag("hard", given.get("hard", False)),
        )

    def _packed(self) -> dict[str, int]:
        return packing.pack(self.settings, len(self.position.places) + SPARE_ZOMBIES)

    def _deal(self) -> Position:
        count, cards = self.settings.heroes or 0, self.settings.zombie_cards or 0
        deck: list[int | str] = [*self._strengths(cards)[:cards]]
        if self.settings.weights is not None:
            others = [*self._items(heroes=True), *(EVENTS if self.settings.events else ())]
            # Items and Events are slipped in among the Zombies, which keep the order that their weights gave
            # them.
            chance = self._chance("shuffle")
            for name in others:
                deck.insert(chance.below(len(deck) + 1), name)
        heroes, empty = tuple(map(Hero, self._heroes(count))), (None,) * (count * AROUND)
        return settling.set_up(Position(tuple(deck), 0, empty, heroes=heroes, face_down=empty), self.settings)

    def _after(self, move: Move) -> tuple[Position | None, Verdict | None]:
        position = self.position
        if not isinstance(move, Reveal | Choose):
            if position.choosing:
                raise IllegalMove(say("Pick a card first."))
            return super()._after(move)
        if move not in self._choices():
            raise IllegalMove(
                say("You can't pick that card. Pick one that is lit up.")
                if position.choosing
                else say("There is no card to turn over or pick just now.")
            )
        return settling.chosen(position.but(happenings=()), move.place, self.settings), None

    def _choices(self) -> list[Reveal | Choose]:
        """Returns the moves that pick a card now, the best for the players first."""
        position = self.position
        places = settling.choices(position)
        if position.event:
            places.sort(key=lambda at: _harm(position, at))
        return [(Choose if position.places[at] else Reveal)(at) for at in places]

    def _hit(self, position: Position, place: int) -> Position:
        return settling.settled(hero_rows.destroyed(position, place, hard=self.settings.hard), self.settings)

    def _room(self, position: Position) -> int:
        return len(position.hidden)

    def _pay(self, position: Position, cost: int) -> Position:
        return settling.settled(position.but(dice=(), reveals=cost), self.settings)

    def _outcome(self, position: Position) -> Outcome | None:
        return settling.outcome(position)

    def _zombies_left(self, position: Position) -> int:
        """Counts the unbeaten Zombies, including any six that left the table by chasing a Hero away."""
        beaten = len(position.graveyard) - AROUND * _fled(position)
        return sum(not isinstance(card, str) for card in position.deck) - beaten

    def _headline(self) -> str:
        if self.outcome == "lost":
            return say("The Heroes all ran away!")
        return (
            say("You got through the whole deck!") if _fled(self.position) else say("You beat every Zombie!")
        )

    def _legal_moves(self) -> Iterator[Move]:
        yield from self._choices() or super()._legal_moves()

    def bot_move(self, skill: Skill) -> Move:
        return choices[0] if (choices := self._choices()) else super().bot_move(skill)

    def hints(self, picked: int | None) -> list[Hint]:
        if not (choices := self._choices()):
            return super().hints(picked)
        hero = name_of(self.position.heroes[choices[0].place // AROUND].name)
        if isinstance(choices[0], Reveal):
            # Translators: {hero} is a Hero's bare name, such as Baker. It cannot change for case or gender.
            return [Hint(say("The {hero} is safest. Turn over a card there.", hero=hero))]
        # Translators: {hero} is a Hero's bare name, such as Baker. It cannot change for case or gender.
        return [Hint(say("The {hero} needs help most. Pick a Zombie there.", hero=hero))]

    def _cost_in_words(self, dice_left: str) -> str:
        if cost := self._cost():
            # Translators: This follows "2 dice left:", and is what ending the turn would bring.
            price = plural("turn over {count} card", "turn over {count} cards", cost)
        else:
            # Translators: This follows "2 dice left:", and is what ending the turn would bring.
            price = say("no cards turn over")
        return say("{dice}: {price}", dice=dice_left, price=price)

    def _own_results(self, seconds: int | None) -> list[tuple[str, str]]:
        # Translators: This labels the number of Heroes who have not run away.
        return [(say("Heroes still here"), str(len(hero_rows.standing(self.position))))]

    def stars(self, players: Collection[str]) -> list[Star]:
        won, two_hits, _ = super().stars(players)
        return [won, two_hits, Star(say("Keep every Hero safe"), won.earned and not _fled(self.position))]

    def seen_by(self, player: str | None) -> TableView:
        position, view = self.position, super().seen_by(player)
        for at, hero in enumerate(view.heroes):
            hero.revealed = hero_rows.about_to_show(position, at)
            hero.can_flee = hero_rows.can_flee(position, at)
        return replace(
            view,
            face_down=position.hidden,
            reveals=position.reveals or 0,
            event=NamedCard(*views.named(position.event)) if position.event else None,
            choices=[] if self.outcome else self._choices(),
            events=[
                EventView(*views.named(name), now=name in position.in_force)
                for name in (*position.in_force, *position.coming)
            ],
            safe=not self.outcome and not any(hero.can_flee for hero in view.heroes),
        )

    def _verify(self, position: Position) -> None:
        super()._verify(position)
        places = len(position.heroes) * AROUND
        if not len(position.places) == len(position.face_down) == places or not self.settings.heroes:
            raise ValueError("it has not six places for each Hero")
        if not {card for card in position.deck if isinstance(card, str)} <= {*ITEMS, *EVENTS}:
            raise ValueError("it has a card that is not in the game")
        if not self.settings.zombie_cards or any(place >= places for place in position.owed):
            raise ValueError("it waits to fill a place that is not there")
        if position.event not in (None, *EVENTS) or any(position.places[place] for place in position.hidden):
            raise ValueError("it has a card where none can be")
        if position.choosing and not settling.choices(position) and not settling.outcome(position):
            raise ValueError("it waits for a choice that cannot be made")


def _harm(position: Position, place: int) -> tuple[bool, bool, int]:
    """Ranks the places that an Event may fall on. Least is best."""
    hero = place // AROUND
    showing, can_flee = hero_rows.about_to_show(position, hero), hero_rows.can_flee(position, hero)
    if position.places[place]:  # The Event takes a Zombie away, and a front row would be filled at once.
        return not hero_rows.is_behind(place), not can_flee, -showing
    return False, can_flee, showing


def _fled(position: Position) -> int:
    return len(position.heroes) - len(hero_rows.standing(position))
