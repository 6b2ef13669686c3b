"""The pictures that go with questions and lesson pages."""

# This module is `tsq.pictures`, and lazy_loader finds only what a package has imported.
from tsq_widgets.questions.pictures import pictures as pictures
