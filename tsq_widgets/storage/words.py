"""What is said about a file that cannot be read or written."""

from tsq_widgets.language.sentences import Words

WORDS = Words({"unwritable": "Can't save to {name}: {cause}."})
say = WORDS.say
