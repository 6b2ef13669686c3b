import { Keypad } from "../../shared/answer/Keypad";
import { language } from "../../shared/language/language";
import { withOwnMarks } from "../../shared/language/notation";
import { say, sayAs } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";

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
  // Where the comma is the decimal mark too, it has one key, and Python finds which was meant.
  const hasOneComma = language.decimal_mark === "," && keys.includes(",");
  const faces = hasOneComma ? new Set(`${keys.replace(".", "")};`) : keys.replace(beside, "");
  const spaced = hasOneComma ? ";" : ",;";
  const names: Record<string, string> = {
    // Translators: This names a key for a screen reader.
    "+": say("Plus"),
    // Translators: This names a key for a screen reader.
    "−": say("Minus"),
    // Translators: This names the multiplication key.
    "×": say("Times"),
    // Translators: This names a key for a screen reader.
    "/": say("Divided by"),
    // Translators: This names a key for a screen reader.
    "(": say("Open bracket"),
    // Translators: This names a key for a screen reader.
    ")": say("Close bracket"),
    // Translators: This names a key for a screen reader.
    "²": say("Squared"),
    // Translators: This names a key for a screen reader.
    "^": say("To the power of"),
    // Translators: This names a key for a screen reader.
    "√": say("Square root"),
    // Translators: This names a key for a screen reader.
    "=": say("Equals"),
    // Translators: This names a key for a screen reader.
    ".": say("Decimal point"),
    // Translators: This names a key for a screen reader.
    ",": say("Comma"),
    // Translators: This names a key for a screen reader.
    ";": say("Next line"),
  };
  const row = (add: (text: string) => void) => (
    <div class="row algebra">
      {[...faces].map((key) => (
        <Button
          key={key}
          class={`key ${/[a-z]/.test(key) ? "letter" : (RAISED[key] ?? "")}`}
          label={names[key]}
          onPress={() => add(spaced.includes(key) ? `${key} ` : key)}
          repeats
        >
          {/* Translators: This key starts the next line of working. Keep it very short. */}
          {key === ";" ? sayAs("key", "next") : RAISED[key] ? "" : withOwnMarks(key)}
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
