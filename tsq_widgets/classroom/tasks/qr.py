"""A link as a picture that a tablet's camera can read."""

import functools

MOST_CHARACTERS = 1200  # Past this, its squares are too small to read off a projector.


@functools.lru_cache(maxsize=8)
def code_for(link: str) -> str | None:
    """The address of an SVG image, or None if the link is too long."""
    import segno

    if len(link.encode()) > MOST_CHARACTERS:
        return None
    return segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)
