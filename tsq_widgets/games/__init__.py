"""The games, with no Jupyter in them: moves go in, and views come out."""
