// The pieces that the scenes with letters cut up and slide about. Lengths are in dots.
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Tone } from "./stage";

export interface Piece {
  x: number;
  y: number;
  across: number;
  down: number;
  tone: Tone;
  /** Lies a quarter turn round. `x` and `y` are still its top left corner. */
  turned?: boolean;
  /** A gap is only an outline, and a piece that is away waits out of sight. */
  is?: "gap" | "away";
  name?: string;
}

/** A length that is marked along the top of the picture, or down its left side. */
export type Length = [name: string, from: number, to: number];

export interface Areas {
  /** The room that the scene needs, in every step, so that a dot keeps its size. */
  room: [across: number, down: number];
  dotted: boolean;
  pieces: Piece[];
  top?: Length[];
  left?: Length[];
}

const CORNER = { x: 26, y: 24 };
const ROOM = { across: 150, down: 128 };
const LARGEST_DOT = 30;

export function areas({
  room: [across, down],
  dotted,
  pieces,
  top = [],
  left = [],
}: Areas): ComponentChildren {
  const unit = Math.min(ROOM.across / across, ROOM.down / down, LARGEST_DOT);
  const x = CORNER.x + (ROOM.across - across * unit) / 2;
  const y = CORNER.y + (ROOM.down - down * unit) / 2;
  return (
    <g class={dotted ? "areas dotted" : "areas"} style={`transform:translate(${x}px,${y}px)`}>
      {pieces.map((piece, at) => (
        <Area key={at} {...{ piece, unit }} />
      ))}
      {top.map(([name, from, to]) => (
        <g key={`top ${name} ${from}`} class="length">
          <path d={`M${from * unit + 1} -3v-2H${to * unit - 1}v2`} />
          <text x={((from + to) * unit) / 2} y="-9">
            {name}
          </text>
        </g>
      ))}
      {left.map(([name, from, to]) => (
        <g key={`left ${name} ${from}`} class="length">
          <path d={`M-3 ${from * unit + 1}h-2V${to * unit - 1}h2`} />
          <text
            transform={`translate(${name.length > 2 ? -10 : -16} ${((from + to) * unit) / 2}) ${name.length > 2 ? "rotate(-90)" : "translate(0 5)"}`}
          >
            {name}
          </text>
        </g>
      ))}
    </g>
  );
}

function Area({ piece, unit }: { piece: Piece; unit: number }) {
  const id = useId();
  const [width, height] = [piece.across * unit, piece.down * unit];
  const [x, y] = [piece.x * unit, piece.y * unit + (piece.turned ? width : 0)];
  const place = `transform:translate(${x}px,${y}px) rotate(${piece.turned ? -90 : 0}deg)`;
  return (
    <g class={`area ${piece.tone} ${piece.is ?? ""}`} style={place}>
      <pattern id={id} width={unit} height={unit} patternUnits="userSpaceOnUse">
        <circle cx={unit / 2} cy={unit / 2} r={unit * 0.36} />
      </pattern>
      <rect class="ground" {...{ width, height }} rx="1.5" />
      <rect class="spots" {...{ width, height }} fill={`url(#${id})`} />
      {piece.name && (
        <text key={piece.name} x={width / 2} y={height / 2 + 6}>
          {piece.name}
        </text>
      )}
    </g>
  );
}
