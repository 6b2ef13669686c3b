"""The size limit of each kind of file, and the refusal of one that is too big or too new."""

from tsq_widgets.language.sentences import say
from tsq_widgets.storage.errors import FileError

MEGABYTE = 1_000_000

SAVE_MEGABYTES = 5
RECORD_MEGABYTES = 50
CLASS_FILE_MEGABYTES = 4000  # once it is unzipped. A class of 30 makes about 110 in a year.
OLD_CLASS_FILE_MEGABYTES = 300  # of formats 1 and 2, which have to be read whole
CLASS_LIST_MEGABYTES = 5
UNZIPPED_XLSX_MEGABYTES = 50
NOTEBOOK_MEGABYTES = 20


def check_size(size: int, megabytes: int, name: str) -> None:
    """Raises FileError if `size` bytes are over the limit."""
    if size > megabytes * MEGABYTE:
        raise FileError(say("{name} is too big: the limit is {limit} MB.", name=name, limit=megabytes))


def check_version(found: object, latest: int, name: str) -> None:
    """Raises FileError if `found` is the number of a later format than the `latest` that is known here."""
    if isinstance(found, int) and found > latest:
        raise FileError(
            say("{name} is from a newer version of Times Square Widgets. Update yours to open it.", name=name)
        )
