// Defines `textFaults()`, which lists the text on the page that is cut off, spills, overlaps or is covered.

const SLACK = 1.5; // in pixels
// These are meant to lie over other things. Pawns on one square stand in front of each other.
const LAYERS = ".duel, .labels, .pawn, .zoom";
// These are meant to scroll. Text that is hidden in any other box counts as cut off.
const SCROLLERS = ".map, .scrolls, .hand:has(.held)";

/** Returns each line of text that is meant to be seen. */
function linesIn(root) {
  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [owner, text] = [node.parentElement, node.data.trim()];
    if (!text || !owner.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    if (ancestors(owner).some(isForScreenReaders) || getComputedStyle(owner).color === "rgba(0, 0, 0, 0)") {
      continue;
    }
    const range = document.createRange();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    for (const { left, right, top, bottom, height, width } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height * 0.22, bottom: bottom - height * 0.22 };
      if (width > 1) lines.push({ node, owner, box, name: `“${text.slice(0, 40)}” in ${nameOf(owner)}` });
    }
  }
  return lines;
}

const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);

function nameOf(element) {
  const named = ancestors(element).find((each) => each.classList.length);
  return `.${[...named.classList].join(".")}${named === element ? "" : ` ${element.localName}`}`;
}

const isForScreenReaders = (element) => element.offsetWidth === 1 && element.offsetHeight === 1;

const AXES = [
  ["overflowX", "left", "right"],
  ["overflowY", "top", "bottom"],
];

/** Returns what is wrong with where the line stands. It trims the line's box to the part that is in view. */
function escapeOf({ owner, box }) {
  let mayHide = false;
  for (const each of ancestors(owner)) {
    const style = getComputedStyle(each);
    if (style.display === "contents" || (each instanceof SVGElement && each.localName !== "svg")) continue;
    // A long name may end in an ellipsis. Our own words may not.
    mayHide ||= each.matches(SCROLLERS) || (owner.localName === "bdi" && style.textOverflow === "ellipsis");
    const edges = each.getBoundingClientRect();
    for (const [overflow, start, end] of AXES) {
      if (Math.max(edges[start] - box[start], box[end] - edges[end]) <= SLACK) continue;
      if (style[overflow] !== "visible") {
        if (!mayHide) return `is cut off by ${nameOf(each)}`;
        [box[start], box[end]] = [Math.max(box[start], edges[start]), Math.min(box[end], edges[end])];
      } else if (!mayHide && each.localName === "button" && paints(each)) {
        if (getComputedStyle(owner).position !== "absolute") return `spills out of ${nameOf(each)}`;
      }
    }
  }
  if (isInView({ box }) && (box.left < -SLACK || box.right > innerWidth + SLACK)) return "runs off the page";
}

function paints(element) {
  const style = getComputedStyle(element);
  return style.backgroundColor.startsWith("rgb(") && element.checkVisibility({ opacityProperty: true });
}

/** Returns the solid element that is drawn over the middle of the line, if there is one. */
function coverOf({ owner, box }) {
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  if (y < scrollY || y >= scrollY + innerHeight) scrollTo(0, y - innerHeight / 2);
  const stack = owner.getRootNode().elementsFromPoint(x, y - scrollY);
  const above = stack.slice(0, Math.max(stack.indexOf(owner), 0));
  return above.find((each) => paints(each) && !owner.contains(each) && !each.contains(owner));
}

const overlap = (a, b) =>
  AXES.every(([, start, end]) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > SLACK);

const isInView = ({ box }) => box.right - box.left > 1 && box.bottom - box.top > 1;

window.textFaults = () => {
  scrollTo(0, 0);
  const roots = [...document.querySelectorAll("main div")].flatMap((each) => each.shadowRoot ?? []);
  const probe = new CSSStyleSheet();
  probe.replaceSync("* { pointer-events: auto !important }");
  for (const root of roots) {
    for (const each of root.getAnimations()) if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
    root.adoptedStyleSheets = [probe];
  }
  const all = roots.flatMap((root) => linesIn(root.querySelector(".root")));
  const found = all.length ? [] : ["No text is drawn"];
  for (const line of all) {
    const fault = escapeOf(line);
    if (fault) found.push(`${line.name} ${fault}`);
  }
  const lines = all.filter(isInView);
  const layerOf = (element) => element.closest(LAYERS);
  lines.forEach((line, at) => {
    const cover = coverOf(line);
    if (cover && layerOf(cover) === layerOf(line.owner)) found.push(`${line.name} is under ${nameOf(cover)}`);
    for (const other of lines.slice(at + 1)) {
      // An ellipsis gives its text a second box.
      if (line.node === other.node && line.owner.localName === "bdi") continue;
      if (overlap(line.box, other.box) && layerOf(line.owner) === layerOf(other.owner)) {
        found.push(`${line.name} overlaps ${other.name}`);
      }
    }
  });
  for (const root of roots) root.adoptedStyleSheets = [];
  scrollTo(0, 0);
  return [...new Set(found)];
};

/** Returns the text of every widget, with the names that a screen reader gives. Code and addresses are left out. */
window.wordsShown = () => {
  const roots = [...document.querySelectorAll("main *")].flatMap((each) => each.shadowRoot ?? []);
  return roots
    .flatMap((root) => [...root.querySelectorAll(":not(style, code, code *, pre, textarea, [lang=en], option[lang], bdi[lang], .other-language *)")])
    .flatMap((each) => [
      ...[...each.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...["aria-label", "title", "alt", "placeholder"].map((name) => each.getAttribute(name) ?? ""),
    ])
    .join(" ")
    .replace(/https?:\S+/g, "");
};
