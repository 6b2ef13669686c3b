"""A notebook's Markdown and pictures, as a tree of text and images that a page can draw safely.

A notebook may be a stranger's. So the tree has no attributes, no links, and no address that a browser
would fetch.
"""

import base64
import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from html.parser import HTMLParser
from typing import TYPE_CHECKING, Any, Literal, cast, get_args
from urllib.parse import unquote

import msgspec

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MAX_DEPTH = 20
ProseTag = Literal[
    "h1", "h2", "h3", "h4", "h5", "h6", "p", "blockquote", "pre", "ul", "ol", "li", "details", "summary",
    "table", "thead", "tbody", "tr", "th", "td", "strong", "b", "em", "i", "s", "code", "sup", "sub", "br",
]  # fmt: skip
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = (*HEADINGS, "p", "blockquote", "pre", "ul", "ol", "details", "table")
_WITH_NO_END_TAG = ("br", "img", "hr", "input", "link", "meta", "source", "wbr")
# A notebook shows nothing of what is inside these, or shows a control that would not work here.
_LEFT_OUT = ("script", "style", "template", "iframe", "svg", "button")
_IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp", "image/svg+xml")
_STORED_IMAGE = re.compile(f"data:({'|'.join(map(re.escape, _IMAGE_TYPES))})[;,]")

MimeBundle = Mapping[str, Any]


class ProseImage(msgspec.Struct, frozen=True, tag_field="kind", tag="image"):
    address: str | None  # A data address, or None for an image that the notebook does not hold.
    description: str


class ProseElement(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="kind", tag="element"):
    tag: ProseTag
    children: "list[ProseNode]"
    start: int | None = None  # The first number of a numbered list.


ProseNode = ProseElement | ProseImage | str
Prose = Sequence[ProseElement]  # Paragraphs, lists and other blocks, in order.


def from_markdown(source: str, attachments: Mapping[str, MimeBundle]) -> Prose:
    """Returns the blocks of a Markdown cell. `attachments` are the images that were pasted into it."""
    return _in_blocks(_TreeBuilder(attachments).read(_markdown().render(source)))


def from_output(data: MimeBundle) -> Prose:
    """Returns a cell's output as a paragraph of images, or nothing if the output is not only images.

    Any other output is about code that pupils do not see, and may be a report or an answer key.
    """
    if address := _address_of(data):
        return [ProseElement("p", [ProseImage(address, "")])]
    nodes = _TreeBuilder({}).read(_joined(data.get("text/html", "")))
    images: list[ProseNode] = [*images_in(nodes)]
    return [ProseElement("p", images)] if images and not text_of(nodes) else []


def text_of(nodes: Sequence[ProseNode]) -> str:
    """Returns the words alone, on one line."""
    return " ".join("".join(each for each in _leaves(nodes) if isinstance(each, str)).split())


def images_in(nodes: Sequence[ProseNode]) -> list[ProseImage]:
    return [each for each in _leaves(nodes) if isinstance(each, ProseImage)]


def _leaves(nodes: Sequence[ProseNode]) -> Iterator[ProseImage | str]:
    for node in nodes:
        if isinstance(node, ProseElement):
            yield from _leaves(node.children)
        else:
            yield node


@functools.cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # A game needs no Markdown, and starts sooner without this import.

    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    # The library would leave an SVG image as a line of code. The tree builder checks every address.
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    return parser


def _joined(lines: object) -> str:
    """Returns a notebook's text, which it stores either whole or as a list of lines."""
    return "".join(msgspec.convert(lines, str | list[str]))


def _address_of(data: MimeBundle) -> str | None:
    """Returns the data address of the bundle's image, or None if it has no image."""
    for kind in _IMAGE_TYPES:
        if kind in data:
            content = _joined(data[kind])
            if content.lstrip().startswith("<"):  # An output's SVG is stored as text.
                content = base64.b64encode(content.encode()).decode()
            return f"data:{kind};base64,{''.join(content.split())}"
    return None


def _in_blocks(nodes: list[ProseNode]) -> Prose:
    """Returns the nodes with any loose words and images, which HTML can leave, put into paragraphs."""
    blocks = [ProseElement("p", [])]
    for node in nodes:
        if isinstance(node, ProseElement) and node.tag in _BLOCKS:
            blocks += [node, ProseElement("p", [])]
        else:
            blocks[-1].children.append(node)
    return [block for block in blocks if text_of([block]) or images_in([block])]


class _TreeBuilder(HTMLParser):
    """Keeps the text, the images and the tags in ProseTag. Any other tag gives way to its content."""

    def __init__(self, attachments: Mapping[str, MimeBundle]) -> None:
        super().__init__()
        self._attachments = attachments
        self._open: list[tuple[str, list[ProseNode]]] = [("", [])]  # Each tag, and where its content goes.

    def read(self, html: str) -> list[ProseNode]:
        self.feed(html)
        return self._open[0][1]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        content = self._open[-1][1]
        if tag in _LEFT_OUT or "hidden" in given or "display:none" in given.get("style", "").replace(" ", ""):
            content = []
        elif tag == "img":
            content.append(ProseImage(self._address(given.get("src", "")), given.get("alt", "")))
        elif tag in get_args(ProseTag) and len(self._open) < MAX_DEPTH:
            start = given.get("start", "")[:9]
            element = ProseElement(cast(ProseTag, tag), [], int(start) if start.isdecimal() else None)
            content.append(element)
            content = element.children
        if tag not in _WITH_NO_END_TAG:
            self._open.append((tag, content))

    def handle_endtag(self, tag: str) -> None:
        for depth in reversed(range(len(self._open))):
            if self._open[depth][0] == tag:
                del self._open[depth:]
                return

    def handle_data(self, data: str) -> None:
        self._open[-1][1].append(data)

    def _address(self, source: str) -> str | None:
        if source.startswith("attachment:"):
            return _address_of(self._attachments.get(unquote(source.removeprefix("attachment:")), {}))
        return source if _STORED_IMAGE.match(source) else None
