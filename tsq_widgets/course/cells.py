"""A notebook's cells, as far as a lesson needs them."""

import json
from typing import Any

import msgspec

MIME = "application/vnd.tsq-widgets+json"  # A widget's output has its settings under this.
NOTEBOOK_ONLY = "notebook-only"  # A cell with this tag is not shown on the pupils' page, or run on opening.
# In a translated cell's metadata, this has the English of each paragraph, by the paragraph as it was written.
IN_ENGLISH = "tsq_english"
PARAGRAPH_GAP = "\n\n"


class CellOutput(msgspec.Struct):
    output_type: str
    data: dict[str, Any] = {}


class NotebookCell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""
    id: str = ""
    metadata: dict[str, Any] = {}
    outputs: list[CellOutput] = []
    attachments: dict[str, dict[str, Any]] | None = None

    @property
    def text(self) -> str:
        return "".join(self.source)

    @property
    def paragraphs(self) -> list[str]:
        return self.text.split(PARAGRAPH_GAP) if self.cell_type == "markdown" else []

    @property
    def is_notebook_only(self) -> bool:
        return NOTEBOOK_ONLY in str(self.metadata.get("tags"))


class _Notebook(msgspec.Struct):
    cells: list[NotebookCell]


def cells_in(content: bytes) -> list[NotebookCell]:
    return msgspec.convert(json.loads(content), _Notebook).cells
