import { plural, say } from "../../shared/language/sentences";
import type { SeatRow } from "../../shared/protocol";
import { Choose } from "./Choose";
import { sureToStopHorde } from "./Dialog";
import type { Link, Steering } from "./LiveClass";

/** Sends the chosen pupils, or else everyone, to a task, a lesson, a game or their home. */
export function SendTo(props: Steering & { chosen?: SeatRow[]; order: Link["act"] }) {
  const { state, open, askFirst, chosen, order } = props;
  const playing = (chosen ?? open.seats).filter((seat) => seat.in_a_game).length;
  const question = playing
    ? plural(
        "{count} pupil is in the middle of a game, and would lose it. Send them?",
        "{count} pupils are in the middle of a game, and would lose it. Send them?",
        playing,
      )
    : !chosen && sureToStopHorde(open);
  // Translators: The blank is a day and then a task, such as "3 Mar: Missions".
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
