export type Tone = "blue" | "orange" | "hollow";

interface Props {
  x?: number;
  y?: number;
  across: number;
  down: number;
  gap: number;
  tone?: Tone;
}

/** Draws an array of dots in an SVG. Each row appears a moment after the one above. */
export function Dots({ x = 0, y = 0, across, down, gap, tone = "blue" }: Props) {
  return (
    <g>
      {Array.from({ length: across * down }, (_, at) => {
        const row = Math.floor(at / across);
        return (
          <Dot key={at} x={x + (at % across) * gap} y={y + row * gap} wait={row / down} {...{ gap, tone }} />
        );
      })}
    </g>
  );
}

/** Draws a dot that glides when its place changes. */
export function Dot(props: { x: number; y: number; gap: number; tone: Tone; wait?: number }) {
  const { x, y, gap, tone, wait = 0 } = props;
  const place = `transform:translate(${x + gap / 2}px,${y + gap / 2}px);--wait:${wait}`;
  return (
    <circle
      class={`dot ${tone}`}
      r={gap * (tone === "hollow" ? 0.33 : 0.41)}
      stroke-width={gap * 0.16}
      style={place}
    />
  );
}
