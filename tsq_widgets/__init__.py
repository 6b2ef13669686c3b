"""Jupyter widgets that teach times tables and squares through a Zombie dice game."""

import lazy_loader

__version__ = "0.3.0"

# The public names are listed in __init__.pyi. They load on first use, because every Jupyter server
# imports this package in case of a live class.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
