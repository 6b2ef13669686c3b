"""The anywidget classes. They pass moves in and views out, and hold no rule of any game."""
