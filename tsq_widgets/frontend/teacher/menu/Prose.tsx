import { type ComponentChild, h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Speak } from "../../shared/parts/Button";
import { unbroken } from "../../shared/parts/Feedback";
import type { ProseElement } from "../../shared/protocol";
import { words } from "./words";

type ProseNode = ProseElement["children"][number];

/** A lesson's words and pictures. Each block has its own speak button, so a pupil can follow as it is read. */
export function Prose({ blocks, isLead }: { blocks: ProseElement[]; isLead: boolean }) {
  const prose = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The board below is another widget, which fills the window. This tells it how much room to leave.
    const { style } = document.documentElement;
    if (isLead) style.setProperty("--tsq-lead-height", `${prose.current?.offsetHeight}px`);
    return () => void style.removeProperty("--tsq-lead-height");
  }, [isLead]);
  return (
    <div class={isLead ? "prose lead" : "prose alone"} ref={prose}>
      {blocks.map((block, at) => {
        const sentences = spoken(block)
          .split("\0")
          .map((each) => each.trim())
          .filter(Boolean);
        return (
          <div class={isFewPictures(block) ? "row pictures" : "row"} key={at}>
            {drawn(block)}
            {sentences.length > 0 && <Speak text={sentences} />}
          </div>
        );
      })}
    </div>
  );
}

function drawn(node: ProseNode): ComponentChild {
  if (typeof node === "string") return unbroken(node);
  if (node.kind === "element") return h(node.tag, { start: node.start }, ...node.children.map(drawn));
  if (node.address) return <img src={node.address} alt={node.description} />;
  return (
    <span class="missing">
      {words.missingPicture} {node.description}
    </span>
  );
}

/** Returns a node's words, with a null character wherever the voice should pause. */
function spoken(node: ProseNode): string {
  if (typeof node === "string") return node;
  if (node.kind === "image") return `\0${node.description}\0`;
  // What is folded away may be an answer.
  const shown = node.children.filter((each) => node.tag !== "details" || isSummary(each));
  const text = shown.map(spoken).join("");
  if (node.tag === "sup" && text === "2") return "²";
  return ["p", "li", "td", "th", "br"].includes(node.tag) ? `${text}\0` : text;
}

function isFewPictures({ children }: ProseElement): boolean {
  return children.length <= 4 && children.every((each) => typeof each !== "string" && each.kind === "image");
}

function isSummary(node: ProseNode): boolean {
  return typeof node !== "string" && node.kind === "element" && node.tag === "summary";
}
