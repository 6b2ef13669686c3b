import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { useCount } from "../hooks/useCount";
import { silenceNotice } from "../language/names";
import { directionOf } from "../language/notation";
import { say, withCommas } from "../language/sentences";
import type { Feedback as ShownFeedback } from "../protocol";
import type { Silence } from "../shell/link";
import { playSound } from "../shell/sound";
import { Button, Speak } from "./Button";
import { Wording } from "./wording";

export type Told = ShownFeedback;

/** Draws the card that some news is about. Each game has its own. */
export const Art = createContext<ComponentType<{ id: string }>>(() => null);

export function prompt(message: string, art?: string): Told {
  return { tone: "prompt", message, art };
}

export function orSilence(silence: Silence, told: Told, aside?: string): Told {
  return silence ? { tone: "refusal", message: silenceNotice(silence), aside } : told;
}

export function Feedback({ told, children }: { told: Told; children?: ComponentChildren }) {
  const { picture, marked, reading, steps = [], news = [] } = told;
  const { drawn } = useContext(Wording);
  const CardArt = useContext(Art);
  const [opened, setOpened] = useState<number | null>(null);
  const about = useCount(`${told.message}${reading}`);
  const drawnBefore = useRef(false);
  useEffect(() => {
    if (drawnBefore.current && (told.tone === "hit" || told.tone === "miss")) playSound(told.tone);
    drawnBefore.current = true;
  }, [about]);
  const folded = !!picture && opened !== about;
  const spoken = [told.message, told.more, ...news.map((each) => each.text), ...(picture?.facts ?? steps)];
  return (
    <div class={`feedback ${told.tone}${picture ? (folded ? " folded" : " open") : ""}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long working scrolls, and a keyboard must reach it */}
      <div class="told" role="status" tabIndex={0}>
        {told.art && <CardArt id={told.art} />}
        <p class="message">
          {drawn(told.message)} {told.more && <span hidden={folded}>{drawn(told.more)}</span>}
        </p>
        {news.map(({ text, art }, at) => (
          <p class="happened" key={at}>
            {art && <CardArt id={art} />} {text}
          </p>
        ))}
        {picture && <img class="picture" src={picture.address} alt={withCommas(picture.facts)} />}
        {marked && (
          <p class="marked" hidden={folded}>
            <bdi style={directionOf(marked.join(""))}>
              {marked[0]}
              <mark>{marked[1] || " "}</mark>
              {marked[2]}
            </bdi>
          </p>
        )}
        {reading && (
          <p class="reading">
            {/* Translators: This is followed by the sum as the computer understood it. */}
            {say("I read:")} <b>{reading}</b>
          </p>
        )}
        {steps.length > 0 && (
          <ol class="steps" hidden={folded}>
            {steps.map((step, at) => (
              <li key={at}>{step}</li>
            ))}
          </ol>
        )}
        {!!told.rungs && told.rungs > 1 && (
          <p class="aside">{say("Hint {rung} of {rungs}", { rung: told.rung ?? 1, rungs: told.rungs })}</p>
        )}
        {told.aside && <p class="aside">{drawn(told.aside)}</p>}
        {told.warning && <p class="warning">{told.warning}</p>}
        {children}
      </div>
      <Speak text={[...spoken, told.aside, told.warning]} aloud />
      {picture && (
        <Button class="button show" onPress={() => setOpened(folded ? about : null)} keepsFocus>
          {folded ? say("Show me") : say("Hide")}
        </Button>
      )}
    </div>
  );
}
