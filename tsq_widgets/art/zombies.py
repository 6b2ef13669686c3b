"""Each Strength has a Zombie of its own, put together from parts."""

from html import escape
from typing import Any

from tsq_widgets.art.shapes import draw, load

HEIGHT = 122


def look(strength: int) -> dict[str, int]:
    """Which of each kind of part. The scramble makes any two of the deck differ in three parts or more."""
    parts = load("zombies")
    code, chosen = strength * parts["scramble"], {}
    for part in parts["varied"]:
        code, chosen[part] = divmod(code, len(parts[part]))
    return chosen


def parts_of(strength: int) -> tuple[list[Any], dict[str, str]]:
    """Its shapes, which fill 100 by HEIGHT, and their colours."""
    parts = load("zombies")
    mine = {part: parts[part][at] for part, at in look(strength).items()}
    shapes = [*parts["body"], *mine["head"], *mine["eyes"], *mine["mouth"], *mine["top"]]
    return shapes, {"skin": mine["skin"], "shirt": mine["shirt"]}


def zombie(strength: int) -> str:
    return draw(*parts_of(strength))


def poster(title: str, button: str, caption: str) -> str:
    """Stands in for a widget wherever widgets cannot run."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="560" height="190" font-family="sans-serif">'
        '<rect width="560" height="190" rx="16" fill="#352a6b"/>'
        f'<g transform="translate(20 18) scale(1.25)">{zombie(36)}</g>'
        f'<text x="170" y="52" font-size="26" font-weight="bold" fill="#ffd84d">{escape(title)}</text>'
        '<rect x="170" y="72" width="340" height="60" rx="14" fill="#8be06a"/>'
        '<path d="M192 88 216 102 192 116Z" fill="#2b2140"/>'
        f'<text x="230" y="111" font-size="24" font-weight="bold" fill="#2b2140">{escape(button)}</text>'
        f'<text x="170" y="164" font-size="16" fill="#fff">{escape(caption)}</text></svg>'
    )
