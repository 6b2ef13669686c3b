import io

from matplotlib.figure import Figure


class ShownFigure(Figure):
    """A Figure that always shows itself in a notebook. A plain one does so only once pyplot has been used."""

    def _repr_png_(self) -> bytes:
        file = io.BytesIO()
        self.savefig(file, format="png", dpi=90)
        return file.getvalue()
