import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { directionOf } from "../../shared/language/notation";
import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";

const ROWS = [
  [1, 2, 3, 4, 5, 6],
  [7, 8, 9, 10, 11, 12],
];

interface Props {
  count: number;
  onRoll(faces: number[]): void;
  children?: ComponentChildren;
}

/** Takes the faces of dice thrown in class, typed or tapped. */
export function RealDice({ count, onRoll, children }: Props) {
  const [text, setText] = useState("");
  // An Arabic-Indic digit's code ends in its value.
  const digits = text.normalize("NFKC").replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  const faces = (digits.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
  return (
    <form
      class="keys"
      onSubmit={(event) => {
        event.preventDefault();
        onRoll(faces.map(plain));
      }}
    >
      {ROWS.map((row, at) => (
        <div class="row" dir="ltr" key={at}>
          {row.map((face) => (
            <Button
              key={face}
              class="key"
              disabled={faces.length >= count}
              onPress={() => setText([...faces, face].join(" "))}
              repeats
            >
              {face}
            </Button>
          ))}
        </div>
      ))}
      <div class="row">
        <input
          type="text"
          value={text}
          style={directionOf(text)}
          onInput={(event) => setText(event.currentTarget.value)}
          aria-label={say("Your dice")}
          placeholder={say("Your dice")}
          autocomplete="off"
          data-typing
          data-next
        />
        <Button
          class="key fixed quiet"
          icon="erase"
          // Translators: This key erases the last thing that was typed.
          label={say("Rub out")}
          onPress={() => setText(faces.slice(0, -1).join(" "))}
          repeats
        />
        <Button class="button go" onPress={() => onRoll(faces.map(plain))}>
          {say("Roll")}
        </Button>
        {children}
      </div>
    </form>
  );
}

/** Turns a number that no die could show into 0, so that it gets the usual kind refusal. */
function plain(face: number): number {
  return Number.isSafeInteger(face) ? face : 0;
}
