import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { powerNames, signNames } from "../language/names";
import { directionOf } from "../language/notation";
import { say } from "../language/sentences";
import { Button } from "../parts/Button";
import type { Told } from "../parts/Feedback";
import { Keypad } from "./Keypad";
import { SIGNS, type Sign } from "./pieces";
import type { Answer } from "./useAnswer";

const DOUBLE_TAP_MS = 600;

interface Props {
  answer: Answer;
  disabled: boolean;
  /** Whether the chosen number is one that would hit. */
  ready: boolean;
  /** The bottom row, which the keypad covers too. */
  children: ComponentChildren;
}

export function Keys({ answer, disabled, ready, children }: Props) {
  const { table, tapping, typing } = answer;
  const settling = useSettling(!!tapping.asking);
  if (tapping.asking) {
    const { sum } = tapping.asking;
    return (
      <Keypad
        key={sum}
        sum={sum}
        digits={table.targets && tapping.long ? 3 : undefined}
        onResult={tapping.giveResult}
        onGoingOn={table.targets && ((value) => tapping.giveResult(value, true))}
        onCancel={tapping.stopAsking}
      />
    );
  }
  const key = { disabled, keepsFocus: true, repeats: true };
  return (
    <div class="keys">
      <div class="row signs">
        {([...table.operations] as Sign[]).map((sign) => (
          <Button
            key={sign}
            class="key sign"
            label={signNames()[sign]}
            pressed={tapping.sign === sign}
            onPress={() => answer.tapSign(sign)}
            {...key}
          >
            {SIGNS[sign]}
          </Button>
        ))}
        {table.powers &&
          (["up", "down"] as const).map((power) => (
            <Button key={power} class="key power" onPress={() => answer.tapPower(power)} {...key}>
              <span>{powerNames()[power][0]}</span> <small>{powerNames()[power][1]}</small>
            </Button>
          ))}
      </div>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          answer.attack();
        }}
      >
        <input
          type="text"
          ref={typing.box}
          value={typing.text}
          style={directionOf(typing.text)}
          onInput={(event) => answer.type(event.currentTarget.value)}
          onPaste={(event) => {
            // A one-line box would run lines of working together.
            const lines =
              event.clipboardData
                ?.getData("text")
                .trim()
                .split(/\s*[\r\n]\s*/) ?? [];
            if (lines.length < 2) return;
            event.preventDefault();
            typing.insert(lines.join("; "));
            tapping.clear();
          }}
          aria-label={say("Your answer")}
          placeholder={say("or type it here")}
          disabled={disabled}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          data-typing
          data-next
        />
        {tapping.chosen?.sum && (
          <Button class="key power quiet" icon="apart" onPress={tapping.takeApart}>
            {/* Translators: This button turns a number back into the dice that made it. */}
            <small>{say("Take apart")}</small>
          </Button>
        )}
        <Button class={`button attack${ready ? " beckons" : ""}`} disabled={disabled} onPress={answer.attack}>
          {/* Translators: This button gives the answer, which hits a Zombie. Keep it short. */}
          {say("Attack")}
        </Button>
      </form>
      <div class={settling ? "row settling" : "row"}>{children}</div>
    </div>
  );
}

/**
 * Is true for a moment after the keypad closes, so that a second tap on OK does not press what lies under it.
 */
function useSettling(covered: boolean): boolean {
  const [settling, setSettling] = useState(false);
  useEffect(() => {
    if (covered) return setSettling(true);
    const timer = setTimeout(() => setSettling(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [covered]);
  return settling;
}

export function HintKey(props: { told: Told; disabled?: boolean; onPress(): void }) {
  const look = `button hint-key${props.told.tone === "offer" ? " beckons" : ""}`;
  return (
    <Button class={look} icon="bulb" disabled={props.disabled} onPress={props.onPress}>
      {say("Hint")}
    </Button>
  );
}
