"""Hold what a teacher wrote in a cell to the same limits as what is read back from a notebook."""

from typing import Any

import msgspec

from tsq_widgets.language.sentences import in_english, say
from tsq_widgets.storage.errors import SettingError


def checked(what: str, given: object, kind: Any) -> Any:
    try:
        return msgspec.convert(msgspec.to_builtins(given, enc_hook=_plain), kind)
    except (msgspec.ValidationError, TypeError) as error:
        cause = str(error).replace("$.", "")
        raise SettingError(
            # Translators: what is a question or a page, and cause is a technical reason in English.
            say("{what} has a setting that can't be used: {cause}.", what=what, cause=cause)
        ) from None


def _plain(given: Any) -> list[Any] | str:
    if isinstance(given, str):
        return in_english(given)
    if isinstance(given, range) and len(given) <= 1000:
        return list(given)
    raise TypeError(f"a {type(given).__name__} is not a number, words or a list")
