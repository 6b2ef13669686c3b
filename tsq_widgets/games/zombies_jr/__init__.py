"""Zombies!!! Jr.: Classic, Team and No One is Left Behind."""
