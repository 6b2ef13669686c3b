const PIECES = Array.from({ length: 36 }, (_, at) => at);

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((at) => (
        <i key={at} style={`--x:${(at * 37) % 100}%;--hue:${at * 47};--wait:${((at * 13) % 20) / 20}s`} />
      ))}
    </div>
  );
}
