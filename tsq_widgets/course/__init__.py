"""The lessons, as data: what each says and asks, and the notes for its teacher."""
