// What the scenes are drawn with. Ten units are one em of the widget, and no text is smaller.
import type { ComponentChildren } from "preact";
import { ZombieArt } from "../../shared/parts/art";
import type { Limits } from "../../shared/protocol";

export const STAGE = { width: 400, height: 156 };

export type Numbers = Record<keyof Limits, number>;
export type Tone = "blue" | "orange" | "green";
/** Part of a line of working. It may have the colour of the piece that it counts. */
export type Term = string | [string, Tone];
export type Working = (string | Term[])[];

export interface Line {
  text: string;
  x: number;
  y: number;
  size?: number;
  tone?: Tone;
}

/** One press of Next. */
export interface Beat {
  caption: string;
  lines?: Line[];
  /** Stands beside the art, or below it on a phone. */
  working?: Working;
  /** Stands above the working, as the one who wrote it. */
  zombie?: number;
  art?: ComponentChildren;
}

export interface Scene {
  title(): string;
  numbers: (keyof Numbers)[];
  /** What to show between − and +, if not the number itself, which may give an answer away. */
  dials?: Partial<Record<keyof Numbers, (value: number) => string>>;
  beats(numbers: Numbers): Beat[];
}

/** Where a square of dots goes, to be as large as will fit about this middle. */
export function fit(side: number, middleX: number, middleY = 78, room = 144) {
  const gap = Math.min(room / side, 28);
  return { gap, x: middleX - (gap * side) / 2, y: middleY - (gap * side) / 2 };
}

/** A sum or a few words beside a picture that is on the left. Longer text is smaller, so that it fits. */
export function beside(text: string, y = 88, tone?: Line["tone"], largest = 28): Line {
  return { text, x: 290, y, tone, size: Math.min(largest, 370 / text.length) };
}

const termsOf = (line: Working[number]) => (typeof line === "string" ? [line] : line);
const textOf = (line: Working[number]) =>
  termsOf(line)
    .map((term) => (typeof term === "string" ? term : term[0]))
    .join("");

/** Returns a step's sums for a voice, which would read ab as a word. */
export function sumsIn({ lines = [], working = [] }: Beat): string[] {
  const chains = working.map(textOf).join("\n").replaceAll("\n=", " =").replaceAll("ab", " A b").split("\n");
  return [...lines.map((line) => line.text), ...chains].filter(Boolean);
}

function Worked({ beat, working }: { beat: Beat; working: Working }) {
  const size = Math.min(26, 400 / Math.max(...working.map((line) => textOf(line).length)));
  const top = (beat.zombie ? 122 : 86) - (working.length - 1) * 18;
  return (
    <div class="stage halves" role="img" aria-label={sumsIn(beat).join(", ")}>
      <svg viewBox={`0 0 180 ${STAGE.height}`} aria-hidden="true">
        {beat.art}
      </svg>
      <svg viewBox={`0 0 220 ${STAGE.height}`} aria-hidden="true">
        {beat.zombie && (
          <svg x="75" y="2" width="70" height="78" aria-hidden="true">
            <ZombieArt strength={beat.zombie} />
          </svg>
        )}
        {working.map((line, at) => (
          <text key={`${at} ${textOf(line)}`} class="sum" x="110" y={top + at * 36} font-size={size}>
            {termsOf(line).map((term) =>
              typeof term === "string" ? term : <tspan class={term[1]}>{term[0]}</tspan>,
            )}
          </text>
        ))}
      </svg>
    </div>
  );
}

export function Stage({ beat }: { beat: Beat }) {
  if (beat.working) return <Worked beat={beat} working={beat.working} />;
  const lines = beat.lines ?? [];
  return (
    <svg
      class="stage"
      viewBox={`0 0 ${STAGE.width} ${STAGE.height}`}
      role="img"
      aria-label={lines.map((line) => line.text).join(", ") || beat.caption}
    >
      <g>{beat.art}</g>
      {lines.map(({ text, x, y, size = 24, tone }) => (
        <text key={text} class={`sum ${tone ?? ""}`} {...{ x, y }} font-size={size}>
          {text}
        </text>
      ))}
    </svg>
  );
}
