"""Team: Classic in pairs. Both buddies must escape."""

from tsq_widgets.games.core.views import Titles
from tsq_widgets.games.zombies_jr.game import ZombiesJrGame
from tsq_widgets.games.zombies_jr.scenarios.classic import ClassicRules
from tsq_widgets.games.zombies_jr.table.position import Position
from tsq_widgets.language.sentences import say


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
    aim = say("Race in pairs")
    _titles = Titles(
        # Translators: This is the name of a game.
        name=say("Team"),
        # Translators: This is the full title of a game.
        title=say("Zombies!!! Jr.: Team"),
        # Translators: This is a short name for a game of "Zombies!!! Jr.". Jr. means junior.
        short_title=say("Jr. Team"),
        # Translators: This says in a few words what the game is about.
        about=say("Race with a buddy"),
    )
    _goal = say("You and your buddy both have to reach the middle of the Helipad.")
    _rules_type = TeamRules
