"""Says when and how the players can use an Item or a Hero's ability, and uses it."""

import itertools
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.times_square.effects import ABILITIES, ITEMS, Effect, Using, choices
from tsq_widgets.games.times_square.table.card_texts import CARD_TEXTS, name_of
from tsq_widgets.games.times_square.table.game_settings import Settings
from tsq_widgets.games.times_square.table.moves import Use, UseAbility, UseItem
from tsq_widgets.games.times_square.table.position import Position
from tsq_widgets.language.sentences import say, wording
from tsq_widgets.storage.errors import IllegalMove

_CANNOT_HELP = {
    # Translators: {hero} is a Hero's bare name, such as Baker. It cannot change for case or gender.
    "human": wording("The {hero} has helped once already."),
    # Translators: {hero} is a Hero's bare name, such as Baker. It cannot change for case or gender.
    "zombie": wording("The {hero} is still a Zombie. Hit that card first."),
    # Translators: {hero} is a Hero's bare name, such as Baker. It cannot change for case or gender.
    "fled": wording("The {hero} has run away."),
}


class Help(NamedTuple):
    """An Item, a Hero's ability or, if both are named, an Item that calls a Hero."""

    item: str | None = None
    hero: str | None = None

    @classmethod
    def of(cls, move: Use) -> "Help":
        return cls(getattr(move, "item", None), getattr(move, "hero", None))

    @property
    def card(self) -> str:
        """The name of the card that is spent."""
        return self.item or self.hero or ""

    @property
    def doer(self) -> str:
        """The name of the card whose effect is applied."""
        return self.hero or self.item or ""

    @property
    def effect(self) -> Effect:
        return ABILITIES[self.hero] if self.hero else ITEMS[self.doer]

    @property
    def move(self) -> Callable[..., Use]:
        return partial(UseItem, self.item, self.hero) if self.item else partial(UseAbility, self.doer)


def at_hand(position: Position) -> Iterator[Help]:
    """Yields the help that the players have. Abilities come first, because keeping one earns no bonus."""
    yield from (Help(hero=hero.name) for hero in position.heroes if hero.state == "human" and not hero.spent)
    yield from (Help(item) for item in position.unspent)


def calls(help_: Help, position: Position) -> list[Help]:
    return [Help(help_.item, hero.name) for hero in position.heroes] if help_.effect.on == "hero" else []


def why_not(help_: Help, position: Position, settings: Settings) -> str | None:
    """Returns a sentence that says why the help cannot be used now, or None if it can."""
    if missing := _not_at_hand(help_, position):
        return missing
    effect = help_.effect
    if position.choosing:
        return say("Pick a card first.")
    if effect.on == "hero":
        reasons = [why_not(call, position, settings) for call in calls(help_, position)]
        if None in reasons:
            return None
        return say("No Hero can help just now.") if position.dice else say("Roll the dice first.")
    if effect.on != "zombie" and not position.dice:
        return say("Roll the dice first.")
    if effect.on in ("die", "dice") and not position.unused:
        return say("All your dice are used.")
    if obstacle := effect.obstacle(position, settings):
        return obstacle
    if any(_uses(help_, position, settings)):
        return None
    if effect.on == "zombie":
        # Translators: {card} is an Item's or a Hero's bare name, such as Spanner or Baker. It cannot change.
        return say("The {card} can't change any of these Zombies.", card=name_of(help_.doer))
    # Translators: {card} is an Item's or a Hero's bare name, such as Spanner or Baker. It cannot change.
    return say("The {card} can't change any of these dice.", card=name_of(help_.doer))


def _not_at_hand(help_: Help, position: Position) -> str | None:
    hero = next((each for each in position.heroes if each.name == help_.hero), None)
    if help_.item is None:
        if hero is None:
            return say("That Hero is not in this game.")
        return None if help_ in at_hand(position) else _CANNOT_HELP[hero.state](hero=name_of(hero.name))
    if help_.item not in position.unspent:
        cover = next((each for each in position.heroes if help_.item in each.items), None)
        if cover and cover.state == "zombie" and help_.item not in position.items:
            # Translators: "It" is an Item. {hero} is a Hero's bare name, such as Baker, and cannot change.
            return say("It is under the {hero}. Hit that card first.", hero=name_of(cover.name))
        return say("You don't have that Item to use.")
    if help_.hero is not None and ITEMS[help_.item].on != "hero":
        return _misused(Help(help_.item))
    return say("That Hero is not in this game.") if help_.hero is not None and hero is None else None


def uses(help_: Help, position: Position, settings: Settings) -> list[Use]:
    if why_not(help_, position, settings):
        return []
    called = [use for call in calls(help_, position) for use in uses(call, position, settings)]
    return called or list(_uses(help_, position, settings))


def _uses(help_: Help, position: Position, settings: Settings) -> Iterator[Use]:
    effect, dice, move = help_.effect, position.unused, help_.move
    if effect.on == "turn":
        yield move()
    elif effect.on == "dice":
        for count in range(1, len(dice) + 1):
            yield from (move(dice=some) for some in itertools.combinations(dice, count))
    elif effect.on == "zombie":
        for zombie in position.zombies:
            possible = filter(settings.reach.ever, choices(effect, zombie.strength))
            yield from (move(card=zombie.id, to=strength) for strength in possible)
    elif effect.on == "die" and effect.becomes:
        yield from (move(dice=(at,), to=face) for at in dice for face in choices(effect, dice[at].face))
    elif effect.on == "die":
        yield from (move(dice=(at,)) for at in dice)


def after(move: Use, position: Position, settings: Settings, chance: Chance) -> Position:
    help_ = Help.of(move)
    if obstacle := why_not(help_, position, settings):
        raise IllegalMove(obstacle)
    effect = help_.effect
    chosen = replace(move, dice=tuple(sorted(move.dice)))
    if (replace(chosen, faces=None) if effect.by_chance else chosen) not in _uses(help_, position, settings):
        zombie = next((each for each in position.zombies if each.id == move.card), None)
        if zombie and effect.on == "zombie" and move.to in choices(effect, zombie.strength):
            raise IllegalMove(
                say("These dice could never hit {strength}, so pick another number.", strength=move.to)
            )
        raise IllegalMove(_misused(help_))
    done = effect.apply(Using(move, position, settings, chance)).telling(
        "did", card=help_.doer, number=move.to
    )
    if help_.item:
        return done.but(spent=(*position.spent, help_.item))
    return done.with_hero([hero.name for hero in position.heroes].index(help_.doer), spent=True)


def _misused(help_: Help) -> str:
    card = CARD_TEXTS[help_.doer]
    # Translators: {card} is an Item's or a Hero's bare name, which cannot change. {does} is a whole sentence.
    return say("The {card} can't do that. {does}", card=card.name, does=card.does)
