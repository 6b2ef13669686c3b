"""A teacher's tools and demonstrations."""
