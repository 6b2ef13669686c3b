import type { ComponentChildren } from "preact";
import type { Silence } from "../shell/link";
import { words } from "../words";

export interface Told {
  tone: "hit" | "miss" | "illegal" | "unreadable" | "news" | "refusal" | "prompt";
  message: string;
  reading?: string;
  steps?: string[];
  /** The text before the trouble, the trouble, and the text after it. */
  marked?: [string, string, string] | null;
  aside?: string;
}

export function prompt(message: string): Told {
  return { tone: "prompt", message };
}

export function orSilence(silence: Silence, told: Told): Told {
  return silence ? { tone: "refusal", message: words.silence[silence] } : told;
}

export function Feedback({ told, children }: { told: Told; children?: ComponentChildren }) {
  const { marked, reading, steps = [] } = told;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: long working scrolls, and a keyboard must reach it
    <div class={`feedback ${told.tone}`} role="status" tabIndex={0}>
      <p class="message">{told.message}</p>
      {marked && (
        <p class="marked">
          {marked[0]}
          <mark>{marked[1] || " "}</mark>
          {marked[2]}
        </p>
      )}
      {reading && (
        <p class="reading">
          {words.iRead} <b>{reading}</b>
        </p>
      )}
      {steps.length > 0 && (
        <ol class="steps">
          {steps.map((step, at) => (
            <li key={at}>{step}</li>
          ))}
        </ol>
      )}
      {told.aside && <p class="aside">{told.aside}</p>}
      {children}
    </div>
  );
}
