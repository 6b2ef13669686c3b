# The public names. Type checkers read this list, and lazy_loader imports each name on its first use.

from .classroom.classroom import Classroom as Classroom
from .classroom.printing.worksheets import worksheet as worksheet
from .classroom.roster.class_list import read_class_list as read_class_list
from .course.pages import Page as Page
from .course.pages import Trial as Trial
from .course.turns import Turn as Turn
from .games.catalogue import bot_move as bot_move
from .games.catalogue import game_from_code as game_from_code
from .games.catalogue import load_game as load_game
from .games.catalogue import new_game as new_game
from .games.simulation import simulate as simulate
from .games.zombies_jr.odds import fight_risk as fight_risk
from .maths.checking.checker import check as check
from .maths.checking.checker import evaluate as evaluate
from .maths.errors import ExpressionError as ExpressionError
from .maths.rules import Rules as Rules
from .maths.solving.hinting import hints as hints
from .maths.solving.solver import best_turn as best_turn
from .maths.solving.solver import solve as solve
from .progress.progress import Progress as Progress
from .questions.pictures import pictures as pictures
from .questions.question import Guess as Guess
from .questions.question import Question as Question
from .questions.typed_lines import read_questions as read_questions
from .storage.errors import FileError as FileError
from .storage.errors import IllegalMove as IllegalMove
from .widgets.boards import Invasion as Invasion
from .widgets.boards import Outnumbered as Outnumbered
from .widgets.boards import Transformation as Transformation
from .widgets.boards import ZombiesJr as ZombiesJr
from .widgets.demonstrations import PowerUp as PowerUp
from .widgets.demonstrations import TargetingWheel as TargetingWheel
from .widgets.front_pages import PupilsPage as PupilsPage
from .widgets.front_pages import TeachersPage as TeachersPage
from .widgets.lesson import Lesson as Lesson
from .widgets.lesson import Puzzles as Puzzles
from .widgets.lesson import Steps as Steps
from .widgets.pupils_tools import Challenge as Challenge
from .widgets.pupils_tools import Practice as Practice
from .widgets.pupils_tools import ProgressView as ProgressView
from .widgets.teachers_tools import ClassReport as ClassReport
from .widgets.teachers_tools import LiveClass as LiveClass
from .widgets.teachers_tools import SetWork as SetWork

__version__: str
