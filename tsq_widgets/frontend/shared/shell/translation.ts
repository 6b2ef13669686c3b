// A browser that translates a page swaps its text nodes for nodes of its own. Preact would go on writing to
// the old ones, and the pupil would go on reading a stale sentence. So each old node stays in the page, empty,
// and when Preact changes a sentence its translation is taken out. The browser then translates the new one.

import { options } from "preact";

/** What a translator has done to one element's children. */
interface Translation {
  added: Set<ChildNode>;
  originals: Map<Text, string>;
}

const translations = new WeakMap<Node, Translation>();
const observer = new MutationObserver(noteTranslations);

// Preact changes the page only inside `draw`, so any other change is a translator's.
options.debounceRendering = (draw) =>
  queueMicrotask(() => {
    noteTranslations(observer.takeRecords());
    draw();
    dropStaleTranslations(observer.takeRecords());
  });

/** Keeps the text under `root` up to date while the browser translates it. */
export function allowTranslation(root: Node): void {
  observer.observe(root, { childList: true, characterDataOldValue: true, subtree: true });
}

function noteTranslations(records: MutationRecord[]): void {
  const removed = new Map<Node, MutationRecord>();
  for (const record of records) {
    const parent = parentIn(record);
    if (!parent) continue;
    const { added, originals } = translationOf(parent);
    const { target, oldValue } = record;
    if (target instanceof Text && !originals.has(target)) originals.set(target, oldValue ?? "");
    for (const node of record.removedNodes) {
      if (!added.delete(node as ChildNode) && !removed.has(node)) removed.set(node, record);
    }
    for (const node of record.addedNodes) if (!removed.has(node)) added.add(node as ChildNode);
  }
  for (const [node, { target, nextSibling }] of [...removed].reverse()) {
    if (!(node instanceof Text)) continue;
    const { added, originals } = translationOf(target);
    if (node.parentNode !== target) {
      node.replaceWith(node.data); // The translator may have wrapped it, and not replaced it.
      if (!originals.has(node)) originals.set(node, node.data);
      node.data = "";
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    } else if (!added.size) restore(target); // The reader has asked for the original.
  }
  observer.takeRecords();
}

function dropStaleTranslations(records: MutationRecord[]): void {
  const parents = records.map(parentIn);
  // A node that Preact has just written to holds the right words already.
  for (const [at, { target }] of records.entries()) {
    translations.get(parents[at] ?? target)?.originals.delete(target as Text);
  }
  for (const parent of parents) if (parent) restore(parent);
  observer.takeRecords();
}

function restore(parent: Node): void {
  const { added = [], originals = [] } = translations.get(parent) ?? {};
  for (const node of added) node.remove();
  for (const [node, words] of originals) node.data = words;
  translations.delete(parent);
}

function parentIn({ target }: MutationRecord): Node | null {
  return target instanceof Text ? target.parentNode : target;
}

function translationOf(parent: Node): Translation {
  const translation = translations.get(parent) ?? { added: new Set(), originals: new Map() };
  translations.set(parent, translation);
  return translation;
}
