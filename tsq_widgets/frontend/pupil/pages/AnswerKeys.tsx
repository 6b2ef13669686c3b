import { Keypad } from "../../shared/answer/Keypad";
import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { words } from "./words";

/** CSS draws these keys as a box with a raised mark, which a screen reader should not spell out. */
const RAISED: Record<string, string> = { "²": "squared", "^": "raised" };

interface Props {
  label: string;
  text: string;
  keys: string;
  onResult(text: string): void;
}

/** The keypad of a question. An expression or a pair has too many keys to fit beside the box, so they get a row. */
export function AnswerKeys({ label, text, keys, onResult }: Props) {
  if (!/[+,]/.test(keys)) return <Keypad sum={label} label={text} extraKeys={keys} onResult={onResult} />;
  // An expression's equals sign stands beside the box, so that its other keys usually fit on one row.
  const beside = keys.includes("(") ? "=" : "";
  const row = (add: (text: string) => void) => (
    <div class="row algebra">
      {[...keys.replace(beside, "")].map((key) => (
        <Button
          key={key}
          class={`key ${/[a-z]/.test(key) ? "letter" : (RAISED[key] ?? "")}`}
          label={words.algebraKeys[key]}
          onPress={() => add(",;".includes(key) ? `${key} ` : key)}
          repeats
        >
          {key === ";" ? say("next") : RAISED[key] ? "" : key}
        </Button>
      ))}
    </div>
  );
  // An equation cannot be followed by another equals sign.
  return (
    <Keypad
      sum={label.includes("=") ? "?" : label}
      label={text}
      extraKeys={beside}
      row={row}
      onResult={onResult}
    />
  );
}
