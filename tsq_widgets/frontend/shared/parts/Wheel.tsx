import { useMemo } from "preact/hooks";

export type Pair = [number, number];

/**
 * Draws a Targeting Wheel, with each pair on one spoke. The centre is square on a square number. A second
 * factor of 0 is drawn as a question mark.
 */
export function Wheel({ pairs, square }: { pairs: Pair[]; square: boolean }) {
  return useMemo(() => drawWheel(pairs, square), [pairs.join(), square]);
}

function drawWheel(pairs: Pair[], square: boolean) {
  return (
    <svg class="wheel" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle class="rim" r="48" />
      {pairs.map(([left, right], at) => {
        const angle = (Math.PI * at) / pairs.length;
        const [x, y] = [32 * Math.cos(angle), 32 * Math.sin(angle)];
        return (
          <g key={left} class={`spoke spoke-${at % 3}`}>
            <path d={`M${-x} ${-y}L${x} ${y}`} />
            <text x={-x} y={7 - y}>
              {left}
            </text>{" "}
            <text x={x} y={y + 7}>
              {right || "?"}
            </text>{" "}
          </g>
        );
      })}
      {square ? (
        <rect class="hub square" x="-13" y="-13" width="26" height="26" />
      ) : (
        <circle class="hub" r="13" />
      )}
      {pairs.length > 0 && <path class="cross" d="M-5-5 5 5M5-5-5 5" />}
    </svg>
  );
}
