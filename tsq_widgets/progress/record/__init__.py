"""The lines of a pupil's record, and the file that holds them."""
