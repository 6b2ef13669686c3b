"""Traits that refuse a bad value in the same words as any other setting."""

from collections.abc import Collection
from typing import Any

import traitlets

from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError


class Refused(SettingError, traitlets.TraitError):
    """The error for a bad value. It is also a TraitError, which code that links widgets expects."""


class _Setting(traitlets.TraitType[Any, Any]):
    def check(self, name: str, value: object) -> object:
        raise NotImplementedError

    def validate(self, obj: object, value: object) -> object:
        try:
            return self.check(self.name or "", value)
        except SettingError as error:
            raise Refused(str(error)) from None


class Whole(_Setting):
    def __init__(self, usual: int, least: int, most: int) -> None:
        super().__init__(usual)
        self.limits = (least, most)

    def check(self, name: str, value: object) -> int:
        return settings.whole(name, value, *self.limits)


class Flag(_Setting):
    default_value = False

    def check(self, name: str, value: object) -> bool:
        return settings.flag(name, value)


class OneOf(_Setting):
    def __init__(self, allowed: Collection[str]) -> None:
        super().__init__(next(iter(allowed)))
        self.allowed = allowed

    def check(self, name: str, value: object) -> str:
        return settings.one_of(name, value, self.allowed)
