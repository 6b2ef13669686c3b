/** Draws one frame of ten, or two, with counters of two colours. */
export function TenFrame({ first, second }: { first: number; second: number }) {
  const rows = first + second > 10 ? 4 : 2;
  return (
    <svg class="ten-frame" viewBox={`-1 -1 52 ${rows * 11 + 1}`} aria-hidden="true">
      {Array.from({ length: rows * 5 }, (_, at) => {
        const [x, y] = [(at % 5) * 10, Math.floor(at / 5) * 10 + (at < 10 ? 0 : 3)];
        return (
          <g key={at}>
            <rect {...{ x, y }} width="10" height="10" fill="#fff" stroke="#2b2140" stroke-width="0.7" />
            {at < first && <circle cx={x + 5} cy={y + 5} r="3.6" fill="#1f66b8" />}
            {at >= first && at < first + second && (
              <circle cx={x + 5} cy={y + 5} r="2.7" fill="#fff" stroke="#d96a00" stroke-width="2" />
            )}
          </g>
        );
      })}
    </svg>
  );
}
