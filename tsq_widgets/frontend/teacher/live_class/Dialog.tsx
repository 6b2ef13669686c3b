import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import type { RunningClassView } from "../../shared/protocol";
import { isUnbeaten } from "../projector/Exercise";

export function Dialog(props: {
  label: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}) {
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => box.current?.showModal(), []);
  return (
    <dialog ref={box} class={props.class} aria-label={props.label} onClose={props.onClose}>
      {props.children}
    </dialog>
  );
}

/** Does the deed at once if there is no question, and otherwise only when the teacher has said OK. */
export type AskFirst = (question: string | false, deed: () => void) => void;

/** Returns the question that is waiting, to be drawn, and the way to ask one. Cancel has the keyboard first. */
export function useAskFirst(): [ComponentChildren, AskFirst] {
  const [asked, setAsked] = useState<{ question: string; deed(): void } | null>(null);
  const close = () => setAsked(null);
  const agree = () => {
    close();
    asked?.deed();
  };
  return [
    asked && (
      <Dialog label={asked.question} onClose={close}>
        <b role="alert">{asked.question}</b>
        <div class="row">
          <Button onPress={close}>{say("Cancel")}</Button>
          <Button class="button attack" onPress={agree}>
            {say("OK")}
          </Button>
        </div>
      </Dialog>
    ),
    (question, deed) => (question ? setAsked({ question, deed }) : deed()),
  ];
}

/** Returns what to ask before anything takes the place of a horde, if one is still being fought. */
export function sureToStopHorde(open: RunningClassView): string | false {
  return isUnbeaten(open.exercise) && say("The horde is not beaten yet. Stop everyone's game against it?");
}
