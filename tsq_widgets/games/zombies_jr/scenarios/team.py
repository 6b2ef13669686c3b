"""Team: Classic in pairs. Both buddies must escape."""

from tsq_widgets.games.zombies_jr.game import ZombiesJrGame
from tsq_widgets.games.zombies_jr.scenarios.classic import ClassicRules
from tsq_widgets.games.zombies_jr.table.position import Position


class TeamRules(ClassicRules):
    def team_of(self, position: Position, seat: int) -> list[int]:
        """Returns this seat and its buddy's, which is opposite it."""
        seats = range(len(position.pawns))
        return [each for each in seats if (each - seat) % (len(seats) // 2) == 0]

    def team_shown(self, position: Position, seat: int) -> int:
        return self.team_of(position, seat)[0]


class TeamGame(ZombiesJrGame):
    scenario = "team"
    code_number = 4
    art = "play_date"
    player_counts = (4, 6)
    usual_players = 4
    in_pairs = True
    _rules_type = TeamRules
