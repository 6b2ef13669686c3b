import type { ComponentChildren } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { OtherLanguage } from "../language/Choosing";
import { plainly } from "../language/notation";
import { say } from "../language/sentences";
import { sound } from "../shell/sound";
import { speak, useCanSpeak } from "../shell/speech";
import { Icon, type IconName } from "./Icon";
import { Wording } from "./wording";

interface Props {
  onPress(event: MouseEvent): void;
  children?: ComponentChildren;
  class?: string;
  icon?: IconName;
  /** The button's accessible name, if its content does not give one. */
  label?: string;
  title?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** Takes the keyboard's focus when the focused control goes. */
  next?: boolean;
  /** Counts every press of a double click, as a keypad must. */
  repeats?: boolean;
  /** Leaves the caret in the text box. */
  keepsFocus?: boolean;
}

export function Button(props: Props) {
  return (
    <button
      type="button"
      class={props.class ?? "button"}
      aria-label={props.label}
      aria-pressed={props.pressed}
      title={props.title ?? (props.children ? undefined : props.label)}
      disabled={props.disabled}
      data-next={props.next || undefined}
      onMouseDown={props.keepsFocus ? (event) => event.preventDefault() : undefined}
      onClick={(event) => (props.repeats || event.detail < 2) && props.onPress(event)}
    >
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </button>
  );
}

/** These are the tools that every widget has. */
export function FullScreen() {
  const toggle = (event: MouseEvent) => {
    if (document.fullscreenElement) document.exitFullscreen();
    else (event.currentTarget as HTMLElement).closest(".root")?.requestFullscreen();
  };
  return (
    <>
      <OtherLanguage />
      {document.fullscreenEnabled && (
        <Button class="tool" icon="full" label={say("Full screen")} onPress={toggle} />
      )}
    </>
  );
}

type Sentences = (string | undefined | null | false)[];

let unasked: string[] = [];

/** If `aloud` is given, it reads each new text to a pupil who is read to, with no press. */
export function Speak({ text, aloud }: { text: Sentences | (() => Sentences); aloud?: boolean }) {
  const { spoken } = useContext(Wording);
  const canSpeak = useCanSpeak();
  const whole = () =>
    (Array.isArray(text) ? text : text())
      .flatMap((each) => (each ? spoken(each).split("\0") : []))
      .map((each) => plainly(each).trim())
      .filter(Boolean)
      .map((each) => (/[.?!:؟]$/.test(each) ? each : `${each}.`))
      .join(" ");
  const now = aloud && sound.aloud && canSpeak && whole();
  useEffect(() => {
    // A question and its prompt change together, and the second must not cut off the first.
    if (now && unasked.push(now) === 1)
      setTimeout(() => {
        speak(unasked.join(" "));
        unasked = [];
      });
  }, [now]);
  return canSpeak ? (
    <Button
      class="speak"
      icon="speak"
      label={say("Read it to me")}
      onPress={() => speak(whole())}
      keepsFocus
    />
  ) : null;
}
