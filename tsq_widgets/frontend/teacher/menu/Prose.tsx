import { useLayoutEffect, useRef } from "preact/hooks";
import { algebraAloud } from "../../shared/parts/algebra";
import { Speak } from "../../shared/parts/Button";
import { drawn, spoken } from "../../shared/parts/prose";
import type { ProseElement } from "../../shared/protocol";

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
        const said = algebraAloud(spoken(block));
        return (
          <div class={isFewPictures(block) ? "row pictures" : "row"} key={at}>
            {drawn(block)}
            {/[^\s\0]/.test(said) && <Speak text={[said]} />}
          </div>
        );
      })}
    </div>
  );
}

function isFewPictures({ children }: ProseElement): boolean {
  return children.length <= 4 && children.every((each) => typeof each !== "string" && each.kind === "image");
}
