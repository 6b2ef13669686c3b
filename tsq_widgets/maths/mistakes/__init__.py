"""Recognises each kind of mistake, and gives its explanation and its picture."""
