import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import type { ClassQuestion } from "../../shared/protocol";

/** A question about which class something belongs to. The answer is null if it is to be left out. */
export function Asking(props: {
  question: ClassQuestion;
  answer(choice: ClassQuestion["choices"][number][0] | null): void;
}) {
  const { text, warning, choices } = props.question;
  return (
    <div class="row class-note asking">
      <p role="alert">
        <b>{text}</b> {warning}
      </p>
      {choices.map(([choice, label]) => (
        <Button key={choice} onPress={() => props.answer(choice)}>
          {label}
        </Button>
      ))}
      {/* Translators: This button declines to add a file to any class. */}
      <Button onPress={() => props.answer(null)}>{say("Leave it out")}</Button>
    </div>
  );
}
