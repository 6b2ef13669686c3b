import { TenFrame } from "../../shared/parts/TenFrame";
import { words } from "./words";

type Counters = { kind: "groups" | "frame"; a: number; b: number };

export function Counting({ counters: { kind, a, b } }: { counters: Counters }) {
  const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);
  return (
    <div class="counting" role="img" aria-label={words.counters[kind](a, b)}>
      {kind === "frame" ? (
        <TenFrame first={a} second={b} />
      ) : (
        upTo(a).map((group) => (
          <span key={group} class="hoop">
            {upTo(b).map((at) => (
              <i key={at} />
            ))}
          </span>
        ))
      )}
    </div>
  );
}
