"""A class as a set of events: the files that hold them, and the copies that carry them."""
