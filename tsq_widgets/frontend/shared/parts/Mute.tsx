import { useState } from "preact/hooks";
import { say } from "../language/sentences";
import type { DeskView } from "../protocol";
import { sound } from "../shell/sound";
import { Button } from "./Button";

export function Mute({ desk }: { desk: DeskView }) {
  const [, redraw] = useState(false);
  sound.allowed = desk.sound;
  sound.aloud = desk.aloud;
  const toggle = () => {
    sound.muted = !sound.muted;
    redraw((old) => !old);
  };
  return desk.sound ? (
    <Button
      class="tool"
      icon={sound.muted ? "quiet" : "music"}
      // Translators: This button turns the sounds off.
      label={say("Mute")}
      pressed={sound.muted}
      onPress={toggle}
    />
  ) : null;
}
