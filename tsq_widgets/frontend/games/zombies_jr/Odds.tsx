import { labelled, say, sayAs } from "../../shared/language/sentences";
import { Button, Speak } from "../../shared/parts/Button";
import type { FightChoice } from "../../shared/protocol";
import { TownArt } from "./art";

// More cells than this cannot be told apart.
const MOST_CELLS = 216;
const ART: Record<string, string> = { roll: "die-4", pow: "pow", brain: "brain", maths: "library" };

/** Shows each choice in a fight, beside what it risks. */
export function Odds({
  choices,
  title,
  onChoose,
}: {
  choices: FightChoice[];
  title: string;
  onChoose(kind: FightChoice["kind"]): void;
}) {
  // The maths fight comes first, because it costs nothing.
  const open = choices.filter((each) => !each.why_not).sort((a, b) => +!b.now - +!a.now);
  const whyNot = choices.find((each) => each.why_not)?.why_not;
  const spoken = open.map(({ text, now }) =>
    labelled(text, now ? inWords(now) : say("One try. A miss costs nothing.")),
  );
  return (
    <div class="odds">
      <p>
        <b>{title}</b>
        <Speak text={[title, ...spoken, whyNot]} />
      </p>
      {open.map((choice, at) => (
        <div class="row" key={choice.kind}>
          <Button
            class={at || choice.next ? "button go" : "button go beckons"}
            onPress={() => onChoose(choice.kind)}
            next
          >
            <TownArt id={ART[choice.kind] ?? ""} />
            {choice.text}
          </Button>
          {choice.now ? (
            // Translators: This says which fight a chance is for. Keep it very short.
            <Chance risk={choice.now} when={say("this fight")} />
          ) : (
            <small>{say("One try. A miss costs nothing.")}</small>
          )}
          {choice.next && (
            <Chance
              risk={choice.next}
              // Translators: This says which fight a chance is for. Keep it very short.
              when={choice.kind === "brain" ? say("next, at best") : say("next fight")}
            />
          )}
        </div>
      ))}
      {whyNot && <small>{whyNot}</small>}
    </div>
  );
}

/** Shows a chance as a fraction, and as that many dark cells out of a whole. */
function Chance({ risk, when }: { risk: [string, string]; when: string }) {
  const [top, bottom] = risk.map(Number) as [number, number];
  const cells = Math.min(bottom, MOST_CELLS);
  const dark = Math.round((top / bottom) * cells * 100) / 100;
  const across = [...Array(cells + 1).keys()].find((each) => each * each >= cells && cells % each === 0) ?? 1;
  return (
    <div class="chance" role="img" aria-label={labelled(when, inWords(risk))}>
      <svg viewBox={`0 0 ${across} ${cells / across}`} aria-hidden="true">
        {Array.from({ length: cells }, (_, at) => (
          <rect
            key={at}
            class={at < dark ? "bad" : undefined}
            x={at % across}
            y={Math.floor(at / across)}
            width={at < dark ? Math.min(1, dark - at) : 0.88}
            height={at < dark ? 1 : 0.88}
          />
        ))}
      </svg>
      <span>
        {/* Translators: This is a chance of losing a fight. */}
        <b>{bottom === 1 ? top : bottom > 1e6 ? say("almost 0") : risk.join("/")}</b>
        <small>{when}</small>
      </span>
    </div>
  );
}

function inWords([top, bottom]: [string, string]): string {
  // Translators: This is a chance of losing a fight.
  if (top === "0") return sayAs("chance", "none");
  // Translators: This is a chance of losing a fight.
  return bottom === "1"
    ? sayAs("chance", "certain")
    : // Translators: This is a chance, as in 1 in 6.
      say("{top} in {bottom}", { top, bottom });
}
