"""Everything that Python draws, as shapes that become SVG or go on paper.

The JSON files hold the figures, which the games' boards draw too.
"""
