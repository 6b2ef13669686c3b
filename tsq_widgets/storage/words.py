"""What is said about a file that cannot be read or written."""

from tsq_widgets.language.sentences import Words

WORDS = Words(
    {
        "unreadable": "Can't open {name}: {cause}.",
        "unwritable": "Can't save to {name}: {cause}.",
        "waiting": "Can't write to {name}: {cause}. Nothing is lost, and it will be tried again.",
        "locked": "another program is holding it",
        "full": "it has reached the limit of {limit} MB",
        "too-big": "{name} is too big: the limit is {limit} MB.",
        "newer": "{name} is from a newer version of Times Square Widgets. Update yours to open it.",
        "empty": "{name} is empty, so it is damaged or is the wrong file.",
        "cut-off": "{name} is damaged, so it can't be opened: it is cut off or jumbled.",
        "no-version": "{name} is damaged, so it can't be opened: it has no format version.",
        "damaged": "{name} is damaged, so it can't be opened: {cause}.",
    }
)
say = WORDS.say
