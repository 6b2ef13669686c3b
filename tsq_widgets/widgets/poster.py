"""What a notebook keeps of a widget, and shows until its cell is run."""

import base64
from html import escape

from tsq_widgets.art.zombies import poster
from tsq_widgets.games.core.saves import Json
from tsq_widgets.widgets.words import say


def stand_in(title: str) -> Json:
    # JupyterLab runs a command from a signed notebook's output, but asks first if it is in Markdown.
    picture = base64.b64encode(poster(title, say("poster.press"), say("poster")).encode()).decode()
    return {
        "text/html": '<button data-commandlinker-command="notebook:run-all-cells" '
        'style="padding:0;border:0;background:none;cursor:pointer">'
        f'<img src="data:image/svg+xml;base64,{picture}" alt="{escape(say("poster.press"))}"></button>'
    }
