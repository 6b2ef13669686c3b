// What the scenes are drawn with. Ten units are one em of the widget, and no text is smaller.
import type { ComponentChildren } from "preact";

export const STAGE = { width: 400, height: 156 };

export interface Numbers {
  n: number;
  a: number;
  b: number;
}

export interface Line {
  text: string;
  x: number;
  y: number;
  size?: number;
  tone?: "blue" | "orange";
}

/** One press of Next. */
export interface Beat {
  say: string;
  lines?: Line[];
  art?: ComponentChildren;
}

export interface Scene {
  title: string;
  numbers: (keyof Numbers)[];
  /** What to show between − and +, where the number itself would give an answer away. */
  dial?(value: number): string;
  beats(numbers: Numbers): Beat[];
}

/** Where a square of dots goes, to be as large as will fit about this middle. */
export function fit(side: number, middleX: number, middleY = 78, room = 144) {
  const gap = Math.min(room / side, 28);
  return { gap, x: middleX - (gap * side) / 2, y: middleY - (gap * side) / 2 };
}

/** A sum beside a picture that is on the left. */
export function beside(text: string, y = 88, tone?: Line["tone"]): Line {
  return { text, x: 290, y, tone, size: Math.min(28, 370 / text.length) };
}

export function Stage({ beat }: { beat: Beat }) {
  const lines = beat.lines ?? [];
  return (
    <svg
      class="stage"
      viewBox={`0 0 ${STAGE.width} ${STAGE.height}`}
      role="img"
      aria-label={lines.map((line) => line.text).join(", ") || beat.say}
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
