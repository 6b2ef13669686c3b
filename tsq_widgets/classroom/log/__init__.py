"""What a class keeps: its file, its members, and the work that has arrived."""
