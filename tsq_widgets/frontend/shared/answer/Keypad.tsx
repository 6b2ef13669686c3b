import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { directionOf, withOwnMarks } from "../language/notation";
import { say } from "../language/sentences";
import { Button } from "../parts/Button";

/** The box stops growing at this many characters, and scrolls. It is wider for working with letters. */
const WIDEST = 14;
const WIDEST_WITH_A_ROW = 26;

interface Props {
  sum: string;
  /** The keypad's accessible name, if `sum` is a word. */
  label?: string;
  /** The keys beside the digits. By default they are whatever `sum` might call for. */
  extraKeys?: string;
  /** Draws a row of more keys, each of which adds some text. */
  row?(add: (text: string) => void): ComponentChildren;
  /** Tapping this many digits gives the answer, with no need for OK. */
  digits?: number;
  onResult(value: string): void;
  /** Adds a second key that gives the answer, for a pupil whose working goes on from it. */
  onGoingOn?(value: string): void;
  onCancel?(): void;
  onEntry?(text: string): void;
}

export function whatIs(sum: string): string {
  return sum.includes("?") ? say("What is the missing number?") : say("What is {sum}?", { sum });
}

export function Keypad({
  sum,
  label,
  extraKeys,
  row,
  digits,
  onResult,
  onGoingOn,
  onCancel,
  onEntry,
}: Props) {
  const [entry, setEntry] = useState("");
  const pad = useRef<HTMLFieldSetElement>(null);
  useEffect(() => pad.current?.querySelector("input")?.scroll(1e4, 0), [entry]);
  useEffect(() => {
    // The keypad takes the focus only from elsewhere in its own widget, never from a cell that is being
    // edited.
    if ((pad.current?.getRootNode() as ShadowRoot | undefined)?.host.matches(":focus-within") || onCancel)
      pad.current?.focus({ preventScroll: true });
  }, []);
  onEntry?.(entry);
  const extras =
    extraKeys !== undefined
      ? [...extraKeys]
      : ["−", "/"].filter((key) => (key === "−" ? /−/ : /[÷/]/).test(sum));
  const [before, after] = sum.includes("?") ? sum.split("?") : [`${sum} = `];
  const add = (text: string) => setEntry((old) => old + text);
  const erase = () => setEntry((old) => old.replace(/( r |[;,] |.)$/u, ""));
  const give = (to = onResult, text = entry) => {
    if (!text.trim()) return;
    to(text);
    setEntry("");
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const { key, target } = event;
    // AltGr, which types € on many keyboards, reports Ctrl and Alt together.
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    // Every character is kept, and Python says what it makes of them. Space presses a button that has the focus.
    // One Arabic key types two letters, so a key's name is told by its Latin ones.
    if (/^(?!\w\w)./.test(key) && !(key === " " && target instanceof HTMLButtonElement))
      setEntry((old) => (old + key).trimStart());
    else if (key === "Backspace") erase();
    else if (key === "Escape") onCancel?.();
    else if (key === "Enter" && !(target instanceof HTMLButtonElement)) give();
    else return;
    event.preventDefault();
    pad.current?.focus({ preventScroll: true });
  };
  const names: Record<string, string> = {
    // Translators: This names the key for a negative number's sign.
    "−": say("Negative"),
    // Translators: This names a key for a screen reader.
    "/": say("Fraction line"),
    ".": say("Decimal point"),
    // Translators: This names the key for the remainder of a division.
    r: say("Remainder"),
  };
  const keys = (faces: string[]) =>
    faces.map((key) => (
      <Button
        key={key}
        class="key"
        label={names[key]}
        onPress={() =>
          entry.length + 1 === digits ? give(onResult, entry + key) : add(key === "r" ? " r " : key)
        }
        repeats
      >
        {withOwnMarks(key)}
      </Button>
    ));
  return (
    <fieldset
      class="keys keypad"
      aria-label={label ?? whatIs(sum)}
      tabIndex={-1}
      data-next
      data-typing
      ref={pad}
      onKeyDown={onKeyDown}
    >
      <div class="row">
        <p class="sum" style={{ direction: directionOf(sum).direction }}>
          {before}
          <input
            type="text"
            class="entry"
            inputMode="none"
            autocomplete="off"
            tabIndex={-1}
            aria-label={say("Your answer")}
            placeholder="?"
            value={withOwnMarks(entry)}
            style={{
              ...directionOf(entry),
              width: `${Math.min(Math.max(entry.length, 3), row ? WIDEST_WITH_A_ROW : WIDEST) + 1}ch`,
            }}
            onInput={({ currentTarget }) => setEntry(currentTarget.value)}
          />
          {after}
        </p>
        {keys(extras)}
        {onGoingOn && (
          <Button class="button quiet" onPress={() => give(onGoingOn)}>
            {/* Translators: This button uses the result in a further step of the sum. */}
            {say("Keep going")}
          </Button>
        )}
        {onCancel && <Button class="key quiet" icon="close" label={say("Cancel")} onPress={onCancel} />}
      </div>
      {row?.(add)}
      <div class="row">
        {keys([..."12345"])}
        <Button class="key wide quiet" icon="erase" label={say("Rub out")} onPress={erase} repeats />
      </div>
      <div class="row">
        {keys([..."67890"])}
        <Button class="key wide go" onPress={() => give()}>
          {say("OK")}
        </Button>
      </div>
    </fieldset>
  );
}
