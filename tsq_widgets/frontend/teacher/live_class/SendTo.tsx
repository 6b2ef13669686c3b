import { say } from "../../shared/language/sentences";
import type { SeatRow } from "../../shared/protocol";
import { isUnbeaten } from "../projector/Exercise";
import { Choose } from "./Choose";
import type { Link, Steering } from "./LiveClass";
import { words } from "./words";

/** Sends the chosen pupils, or else everyone, to a task, a lesson, a game or their home. */
export function SendTo(props: Steering & { chosen?: SeatRow[]; order: Link["act"] }) {
  const { state, open, askFirst, chosen, order } = props;
  const playing = (chosen ?? open.seats).filter((seat) => seat.in_a_game).length;
  const question = playing
    ? words.sureToSend(playing)
    : !chosen &&
      isUnbeaten(open.exercise) &&
      say("The horde is not beaten yet. Stop everyone's game against it?");
  const tasks = open.tasks.map(([tile, name]): [string, string] => [tile, say("Task for {name}", { name })]);
  const seats = chosen?.map(({ id }) => id) ?? null;
  return (
    <Choose
      label={chosen ? say("Send them to…") : say("Send everyone to…")}
      options={[["", say("Their home page")], ...tasks, ...state.tiles]}
      onChoose={(tile) => askFirst(question, () => order({ type: "send", tile: tile || null, seats }))}
    />
  );
}
