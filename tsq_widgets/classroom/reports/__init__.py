"""The class report, the gradebook and the notes for each lesson."""
