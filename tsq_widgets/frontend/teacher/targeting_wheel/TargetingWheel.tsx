import { silenceNotice } from "../../shared/language/names";
import { plural, say } from "../../shared/language/sentences";
import { Button, Speak } from "../../shared/parts/Button";
import { CardFace, cardName } from "../../shared/parts/Card";
import { Dots } from "../../shared/parts/Dots";
import { Frame } from "../../shared/parts/Frame";
import type { ChangeWheel, WheelProtocol, WheelView } from "../../shared/protocol";
import { type Model, useLink } from "../../shared/shell/link";

// In em: the room for one array, and the widest that dots are spaced.
const ROOM = { width: 34, height: 13, gap: 1.5 };

export function TargetingWheel({ model }: { model: Model }) {
  const { state, link, silence } = useLink<WheelProtocol>(model);
  const { zombie, pairs } = state;
  const { strength } = zombie;
  const change = (changes: Omit<ChangeWheel, "type">) => link.act({ type: "change", ...changes });
  const sentence = silence ? silenceNotice(silence) : (state.feedback?.message ?? about(state));
  // One size of dot for all, so that equal numbers look equal. Only a very long array is drawn smaller.
  const rows = pairs.reduce((sum, { pair }) => sum + pair[0], 0);
  const gap = Math.min(
    ROOM.gap,
    Math.max(0.55, ROOM.height / rows),
    ROOM.width / Math.min(pairs[0]?.pair[1] ?? 1, 48),
  );
  const facts = pairs.filter((each) => each.shown).map(({ pair }) => pair.join(" × "));
  return (
    <Frame title={state.title}>
      <div class="pairing">
        <div class="street">
          <div class="card" role="img" aria-label={cardName(zombie, true)}>
            <CardFace zombie={zombie} wheels />
          </div>
          <div class="row">
            <Button
              icon="minus"
              label={say("One less")}
              disabled={strength === 1}
              onPress={() => change({ strength: strength - 1 })}
              repeats
            />
            <input
              key={strength}
              type="text"
              inputMode="numeric"
              dir="ltr"
              // Translators: This is the number on a Zombie's card.
              aria-label={say("Strength")}
              defaultValue={String(strength)}
              onChange={({ currentTarget }) => change({ strength: wholeOrZero(currentTarget.value) })}
              data-next
            />
            <Button
              icon="plus"
              label={say("One more")}
              disabled={strength === state.most}
              onPress={() => change({ strength: strength + 1 })}
              repeats
            />
          </div>
          <div class="row">
            <Button
              class="chip"
              pressed={state.all_pairs}
              onPress={() => change({ all_pairs: !state.all_pairs })}
            >
              {/* Translators: These are the pairs of numbers that multiply to make a number. */}
              {say("All pairs")}
            </Button>
            <Button class="chip" pressed={state.hidden} onPress={() => change({ hidden: !state.hidden })}>
              {say("Hide pairs")}
            </Button>
          </div>
        </div>
        <div class="arrays">
          <div class="row">
            <p role="status">{sentence}</p>
            <Speak text={[sentence, ...facts]} />
          </div>
          <ul>
            {pairs.map(({ pair: [down, across], shown }, at) => (
              <li key={`${down}x${across}`} class={shown && down === across ? "square" : undefined}>
                {shown ? (
                  <>
                    <b>
                      {down} × {across}
                    </b>
                    <svg
                      viewBox={`0 0 ${across} ${down}`}
                      style={`width:${across * gap}em`}
                      role="img"
                      aria-label={arrayName(down, across)}
                    >
                      <Dots {...{ across, down }} gap={1} tone={down === across ? "orange" : "blue"} />
                    </svg>
                  </>
                ) : (
                  <Button
                    class="button large"
                    label={say("Show pair {number}", { number: at + 1 })}
                    onPress={() => link.act({ type: "reveal", factor: down })}
                    next
                  >
                    ? × ?
                  </Button>
                )}
              </li>
            ))}
          </ul>
        </div>
      </div>
    </Frame>
  );
}

function wholeOrZero(text: string): number {
  // Each set of Arabic digits begins at a multiple of 16.
  const number = Number(
    text
      .normalize("NFKC")
      .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16)),
  );
  return Number.isSafeInteger(number) ? number : 0;
}

function arrayName(down: number, across: number): string {
  const dots = plural("{count} dot", "{count} dots", across);
  // Translators: The blank is such as "7 dots", which each row has.
  return plural("{count} row of {dots}", "{count} rows of {dots}", down, { dots });
}

function about({ zombie: { strength, square }, pairs }: WheelView): string {
  const hidden = pairs.filter((each) => !each.shown).length;
  const side = pairs.find(({ pair }) => pair[0] === pair[1])?.pair[0];
  if (hidden)
    return plural(
      "Which pairs multiply to make {strength}? Find {count} more pair.",
      "Which pairs multiply to make {strength}? Find {count} more pairs.",
      hidden,
      { strength },
    );
  if (side) return say("{strength} is a square number: {side} × {side} makes a square.", { strength, side });
  if (square) return say("{strength} is a square number. Try all pairs to see it!", { strength });
  return pairs.length
    ? say("No pair makes a square, so {strength} is not a square number.", { strength })
    : say("{strength} is not in the tables up to 12 × 12. Try all pairs!", { strength });
}
