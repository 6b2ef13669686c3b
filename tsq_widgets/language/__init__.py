"""Sentences, the languages that they are shown in, and Markdown and LaTeX."""
