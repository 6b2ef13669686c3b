import { useState } from "preact/hooks";
import { Button } from "./Button";

/** A line of text with the button that sends it. */
export function TextBox(props: {
  label: string;
  go: string;
  first?: string;
  most?: number;
  /** Leaves the text in the box, where it can be put right if it is refused. */
  keeps?: boolean;
  onText(text: string): void;
}) {
  const [typed, setTyped] = useState(props.first ?? "");
  const send = () => {
    if (!typed.trim()) return;
    props.onText(typed.trim());
    if (!props.keeps) setTyped(props.first ?? "");
  };
  return (
    <span class="row text-box">
      <input
        type="text"
        dir={typed ? "auto" : undefined}
        aria-label={props.label}
        placeholder={props.label}
        value={typed}
        maxLength={props.most ?? 60}
        autocomplete="off"
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && send()}
      />
      <Button onPress={send}>{props.go}</Button>
    </span>
  );
}
