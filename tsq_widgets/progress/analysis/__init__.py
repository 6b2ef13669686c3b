"""What a record shows: known facts, mistakes, trends and summaries."""
