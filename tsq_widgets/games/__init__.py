"""Holds the rules of the games, with no Jupyter in them. Moves go in, and views come out."""
