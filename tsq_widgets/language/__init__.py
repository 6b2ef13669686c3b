"""How sentences are looked up, filled in and made plural."""
