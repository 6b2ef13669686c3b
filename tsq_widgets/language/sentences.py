"""A table of sentences with named blanks."""

from collections import defaultdict


class Words(dict[str, str]):
    """Sentences, by key."""

    def say(self, key: str, **details: object) -> str:
        return self[key].format(**details)

    def count(self, key: str, count: int, **details: object) -> str:
        """The sentence for one thing is under `key.one`, and any for no things under `key.none`."""
        own = {0: f"{key}.none", 1: f"{key}.one"}.get(count, key)
        return self.say(own if own in self else key, count=count, **details)

    def name_of(self, card: str) -> str:
        """For a name from a move or a file, which may not be one of ours."""
        return self.get(card, card)

    def sentence(self, key: str, **details: object) -> str:
        """Empty if there is none, as for news from a file that this version cannot tell."""
        return self.get(key, "").format_map(defaultdict(str, details))
