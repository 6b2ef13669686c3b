import io

from matplotlib.figure import Figure


class ShownFigure(Figure):
    """A plain Figure shows itself in a notebook only once pyplot has been used there."""

    def _repr_png_(self) -> bytes:
        file = io.BytesIO()
        self.savefig(file, format="png", dpi=90)
        return file.getvalue()
