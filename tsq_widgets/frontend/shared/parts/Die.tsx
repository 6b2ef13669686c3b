import { useMemo } from "preact/hooks";

// Each face has its pips at these places on a 3 by 3 grid.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face, sides }: { face: number; sides: number }) {
  return useMemo(() => drawDie(face, sides), [face, sides]);
}

function drawDie(face: number, sides: number) {
  const pips = sides <= 6 && PIPS[face - 1];
  return (
    <svg class="die" viewBox="0 0 60 60" aria-hidden="true">
      {sides <= 6 ? (
        <>
          <rect class="die-edge" x="5" y="8" width="50" height="49" rx="11" />
          <rect class="die-face" x="5" y="3" width="50" height="49" rx="11" />
        </>
      ) : (
        <>
          <path class="die-edge many" d="M30 1 47 6.5 58 21V39L47 53.5 30 59 13 53.5 2 39V21L13 6.5Z" />
          <path class="die-line" d="M30 1v7M58 21l-7 2M47 53.5 43 48M13 53.5 17 48M2 21l7 2" />
          <path class="die-face many" d="M30 8 51 23 43 48H17L9 23Z" />
        </>
      )}
      {pips ? (
        pips.map((at) => (
          <circle key={at} cx={17 + (at % 3) * 13} cy={15 + Math.floor(at / 3) * 12.5} r="4.6" />
        ))
      ) : (
        <text x="30" y={sides <= 6 ? 37 : 39} font-size={face > 9 ? 22 : 26}>
          {face}
        </text>
      )}
    </svg>
  );
}
