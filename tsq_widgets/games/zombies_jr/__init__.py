"""The rules of Zombies!!! Jr., in its scenarios Classic, Team and No One is Left Behind."""
