from typing import Any

import msgspec

from tsq_widgets.language.sentences import in_english


class Move(msgspec.Struct, frozen=True, tag_field="kind", omit_defaults=True, forbid_unknown_fields=True):
    """One decision by a player. Each game's moves subclass this with a tag, which is their kind."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def to_json(self) -> dict[str, Any]:
        """Returns the move in a form that `json.dumps` and `game.play` both take."""
        form: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self, enc_hook=in_english))
        return form
