"""Each Strength has a Zombie of its own, put together from parts."""

from html import escape

from tsq_widgets.art.shapes import draw, load


def look(strength: int) -> dict[str, int]:
    """Which of each kind of part. The scramble makes any two of the deck differ in three parts or more."""
    parts = load("zombies")
    code, chosen = strength * parts["scramble"], {}
    for part in parts["varied"]:
        code, chosen[part] = divmod(code, len(parts[part]))
    return chosen


def zombie(strength: int) -> str:
    """SVG that fills 100 by 122."""
    parts = load("zombies")
    mine = {part: parts[part][at] for part, at in look(strength).items()}
    shapes = [*parts["body"], *mine["head"], *mine["eyes"], *mine["mouth"], *mine["top"]]
    return draw(shapes, {"skin": mine["skin"], "shirt": mine["shirt"]})


def poster(title: str, caption: str) -> str:
    """Stands in for a widget wherever widgets cannot run."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="520" height="150" font-family="sans-serif">'
        '<rect width="520" height="150" rx="16" fill="#352a6b"/>'
        f'<g transform="translate(20 16)">{zombie(49)}</g>'
        f'<text x="140" y="70" font-size="26" font-weight="bold" fill="#ffd84d">{escape(title)}</text>'
        f'<text x="140" y="102" font-size="17" fill="#fff">{escape(caption)}</text></svg>'
    )
