"""Markdown, LaTeX and a notebook's pictures, as a tree that a page can draw safely.

A notebook may be a stranger's. So the tree has no links, no styles, and no address that a browser would
fetch.
"""

import base64
import functools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html.parser import HTMLParser
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeGuard, cast, get_args
from urllib.parse import unquote

import msgspec

from tsq_widgets.language import notation
from tsq_widgets.language.formulas import MAX_LATEX, Formula, from_latex
from tsq_widgets.language.languages import ENGLISH, being_read
from tsq_widgets.language.sentences import Sentence, for_the_reader, in_english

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

_ESCAPED_DOLLAR = r"\\(?P<escaped>\$)"
_LATEX = (
    rf"\$\$(?P<block>[^$`]{{1,{MAX_LATEX}}})\$\$"
    rf"|(?P<lines>\\begin\{{(?P<name>[a-z*]+)\}}[^$`]{{1,{MAX_LATEX}}}?\\end\{{(?P=name)\}})"
    rf"|\\\((?P<bracketed>[^$`]{{1,{MAX_LATEX}}}?)\\\)"
    rf"|(?<![A-Za-z\d])\$(?P<inline>(?:\\.|[^$`\\\n]){{1,{MAX_LATEX}}})\$(?!\d)"
)
_IN_A_CELL = re.compile(f"{_ESCAPED_DOLLAR}|{_LATEX}")
# In a question, `__` is a blank and the stars of `2*3*4` are times signs.
_IN_WORDS = re.compile(rf"{_ESCAPED_DOLLAR}|{_LATEX}|(?P<signs>_+|(?<=[\w)?□])\*+(?=[\w(□]))")
# Between two amounts of money there are words, or a sum that stops short.
_MONEY = re.compile(r"^[\s.,;:)]|[-\s+−×*/÷=(,]$|[A-Za-z]{2} [A-Za-z]{2}")
_MARK = re.compile(r"[*`$\\]")
_PLACE = re.compile("\ue000([0-9]{1,6})\ue001")

MimeBundle = Mapping[str, Any]


class ProseImage(msgspec.Struct, frozen=True, tag_field="kind", tag="image"):
    address: str | None  # A data address, or None for an image that the notebook does not hold.
    description: str


class ProseElement(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="kind", tag="element"):
    tag: ProseTag
    children: "list[ProseNode]"
    start: int | None = None  # The first number of a numbered list.


ProseNode = ProseElement | ProseImage | Formula | str
Prose = Sequence[ProseElement]  # Paragraphs, lists and other blocks, in order.


def from_markdown(source: str, attachments: Mapping[str, MimeBundle]) -> Prose:
    """Returns the blocks of a Markdown cell. `attachments` are the images that were pasted into it."""
    source, held = _hold_back(source, _IN_A_CELL)
    return _in_blocks(_TreeBuilder(attachments, held).read(_markdown().render(source)))


def from_words(words: str) -> list[ProseNode]:
    """Returns the words of a question, which may have bold, italics, code and LaTeX. All else is text.

    A sentence is given in the language that is being read.
    """
    nodes = _parsed(_source(words))
    return [*map(_in_its_notation, nodes)] if _is_translated(words) else nodes


def plain(words: str) -> str:
    """Returns a question's words for a place that draws only text. A formula is written on one line."""
    if not _MARK.search(words):
        return words
    text = _written(_parsed(words))
    if isinstance(words, Sentence):
        return Sentence(text, lambda language: _written(_parsed(words.tell(language))))
    return text


def marked_up(sentences: Iterable[str | None], authors_words: Iterable[str]) -> dict[str, list[ProseNode]]:
    """Returns the tree of each sentence that quotes some of an author's Markdown or LaTeX.

    The rest of a sentence stays text, because it may quote a pupil. A key is what its reader is sent.
    """
    trees = {}
    for words in filter(_MARK.search, authors_words):
        source = _source(words).strip()
        if _parsed(source) != [source]:
            trees[source] = from_words(words if _is_translated(words) else source)
    if not trees:
        return {}
    # A sentence marks off the words that it quotes, and a page draws their tree in place of both.
    trees |= {notation.kept(source): tree for source, tree in trees.items()}
    quoted = re.compile(f"({'|'.join(map(re.escape, sorted(trees, key=len, reverse=True)))})")
    return {
        for_the_reader(sentence): [
            node
            for part in filter(None, parts)
            for node in trees.get(part, [_in_its_notation(part) if _is_translated(sentence) else part])
        ]
        for sentence in sentences
        if sentence and len(parts := quoted.split(_source(sentence))) > 1
    }


def _is_translated(words: str) -> TypeGuard[Sentence]:
    return isinstance(words, Sentence) and being_read() is not ENGLISH


def _source(words: str) -> str:
    """Returns the reader's words before their sums are rewritten, which would spoil any LaTeX."""
    return words.tell(being_read()) if _is_translated(words) else in_english(words)


def _in_its_notation(node: ProseNode) -> ProseNode:
    if isinstance(node, ProseElement) and node.tag != "code":
        return ProseElement(node.tag, [*map(_in_its_notation, node.children)])
    return notation.written(node, being_read()) if isinstance(node, str) else node


def _parsed(words: str) -> list[ProseNode]:
    if not _MARK.search(words):
        return [words]
    source, held = _hold_back(words, _IN_WORDS)
    nodes = _TreeBuilder({}, held).read(_inline_markdown().renderInline(source))
    return [_written(nodes)] if all(isinstance(each, str) for each in nodes) else nodes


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
    return " ".join(_written(nodes).split())


def images_in(nodes: Sequence[ProseNode]) -> list[ProseImage]:
    return [each for each in _leaves(nodes) if isinstance(each, ProseImage)]


def _written(nodes: Sequence[ProseNode]) -> str:
    leaves = (each for each in _leaves(nodes) if not isinstance(each, ProseImage))
    return "".join(each if isinstance(each, str) else each.text for each in leaves)


def _leaves(nodes: Sequence[ProseNode]) -> Iterator[ProseImage | Formula | str]:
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


@functools.cache
def _inline_markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "backticks"])


class _Held(NamedTuple):
    typed: str
    node: Formula | str


def _hold_back(source: str, pattern: re.Pattern[str]) -> tuple[str, list[_Held]]:
    """Returns the source with a numbered place for each piece that Markdown must not read, and the pieces."""
    kept: list[str] = []
    held: list[_Held] = []
    at = 0
    while found := pattern.search(source, at):
        if node := _node_for(found):
            kept += [source[at : found.start()], f"\ue000{len(held)}\ue001"]
            held.append(_Held(found[0], node))
            at = found.end()
        else:  # Its closing dollar may open a real formula.
            kept.append(source[at : found.start() + 1])
            at = found.start() + 1
    return "".join(kept) + source[at:], held


def _node_for(found: re.Match[str]) -> Formula | str | None:
    """Returns None for money. LaTeX that cannot be drawn stays as it was typed, for its author to see."""
    kind = found.lastgroup or ""
    if kind in ("escaped", "signs"):
        return found[kind]
    if kind == "inline" and not re.search(r"[\\^]", found[kind]) and _MONEY.search(found[kind]):
        return None
    return from_latex(found[kind], on_its_own_line=kind in ("block", "lines")) or found[0]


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

    def __init__(self, attachments: Mapping[str, MimeBundle], held: Sequence[_Held] = ()) -> None:
        super().__init__()
        self._attachments, self._held = attachments, {str(at): each for at, each in enumerate(held)}
        self._open: list[tuple[str, list[ProseNode]]] = [("", [])]  # Each tag, and where its content goes.

    def read(self, html: str) -> list[ProseNode]:
        self.feed(html)
        self.close()
        return self._open[0][1]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        content = self._open[-1][1]
        if tag in _LEFT_OUT or "hidden" in given or "display:none" in given.get("style", "").replace(" ", ""):
            content = []
        elif tag == "img":
            description = _written([*self._restored(given.get("alt", ""))])
            content.append(ProseImage(self._address(given.get("src", "")), description))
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
        self._open[-1][1].extend(self._restored(data))

    def _restored(self, text: str) -> Iterator[Formula | str]:
        """Yields the text with what was held back in its places. In code, that is as it was typed."""
        for at, part in enumerate(_PLACE.split(text)):
            if at % 2 and (held := self._held.get(part)):
                yield held.typed if any(tag == "code" for tag, _ in self._open) else held.node
            elif part:
                yield part

    def _address(self, source: str) -> str | None:
        if source.startswith("attachment:"):
            return _address_of(self._attachments.get(unquote(source.removeprefix("attachment:")), {}))
        return source if _STORED_IMAGE.match(source) else None
