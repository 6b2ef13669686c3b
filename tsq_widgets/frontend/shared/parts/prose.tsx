// Draws the tree that Python makes of an author's Markdown and LaTeX. A browser draws MathML by itself.

import { type ComponentChild, h } from "preact";
import { say } from "../language/sentences";
import type { MathElement, ProseElement } from "../protocol";
import { algebraAloud } from "./algebra";
import { unbroken, type Wording } from "./wording";

export type ProseNode = ProseElement["children"][number];

type MarkedUp = Record<string, ProseNode[]>;

function treeOf(markedUp: MarkedUp, sentence: string): ProseNode[] {
  return new Map(Object.entries(markedUp)).get(sentence) ?? [sentence];
}

/** Returns the wording of a screen on which these sentences have trees. Any other sentence is text. */
export function wordingOf(markedUp: MarkedUp): Wording {
  return {
    drawn: (sentence) => treeOf(markedUp, sentence).map(drawn),
    spoken: (sentence) => algebraAloud(treeOf(markedUp, sentence).map(spoken).join("")),
  };
}

/** Returns a sentence with no Markdown or LaTeX, to name a control. */
export function textOf(markedUp: MarkedUp, sentence: string): string {
  return treeOf(markedUp, sentence).map(spoken).join("").replaceAll("\0", " ");
}

export function drawn(node: ProseNode): ComponentChild {
  if (typeof node === "string") return unbroken(node);
  if (node.kind === "element") return h(node.tag, { start: node.start }, ...node.children.map(drawn));
  if (node.kind === "formula")
    return h("math", { display: node.on_its_own_line ? "block" : "inline" }, inMathML(node.mathml));
  if (node.address) return <img src={node.address} alt={node.description} />;
  return (
    <span class="missing">
      {say("This picture cannot be shown here.")} {node.description}
    </span>
  );
}

function inMathML({ tag, attributes = {}, text, children = [] }: MathElement): ComponentChild {
  return h(tag, attributes, text, ...children.map(inMathML));
}

/** Returns the words for a voice, with a null character wherever it should pause. */
export function spoken(node: ProseNode): string {
  if (typeof node === "string") return node;
  if (node.kind === "image") return `\0${node.description}\0`;
  if (node.kind === "formula") return node.on_its_own_line ? `\0${node.spoken}\0` : node.spoken;
  // What is folded away may be an answer.
  const shown = node.children.filter((each) => node.tag !== "details" || isSummary(each));
  const text = shown.map(spoken).join("");
  if (node.tag === "sup" && text === "2") return "²";
  return ["p", "li", "td", "th", "br"].includes(node.tag) ? `${text}\0` : text;
}

function isSummary(node: ProseNode): boolean {
  return typeof node !== "string" && node.kind === "element" && node.tag === "summary";
}
