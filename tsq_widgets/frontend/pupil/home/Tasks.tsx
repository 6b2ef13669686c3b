import { useEffect, useState } from "preact/hooks";
import { useEvery } from "../../shared/hooks/useEvery";
import { dayName, say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { Icon } from "../../shared/parts/Icon";
import type { TaskTile } from "../../shared/protocol";
import { TileArt } from "../../teacher/menu/Menu";
import type { HomeProps } from "./Home";
import { standing } from "./Tiles";

const LOOK_MS = 5000;
// A page that nobody touches stops asking, so that its kernel can be seen to be idle.
const LOOK_FOR_MS = 10 * 60_000;
// It asks again when someone comes back, which may be on a new day.
const SIGNS_OF_LIFE = ["pointermove", "keydown", "visibilitychange"];
// Read at once, since JupyterLite tidies the address.
const LINKED = new URLSearchParams(location.search).get("task");

/** A link's task goes to each pupil who signs in at this page. */
export function useLinkedTask({ state, link }: HomeProps) {
  const who = state.desk.records[0]?.who?.pupil_id;
  useEffect(() => {
    if (who && LINKED !== null) link.act({ type: "task", link: LINKED });
  }, [who]);
}

export function useLookingForTasks({ state, link }: HomeProps) {
  const [looking, setLooking] = useState(true);
  useEvery(looking ? LOOK_MS : null, () => link.ask({ type: "refresh" }, true));
  useEffect(() => {
    let timer = 0;
    const look = () => {
      setLooking(true);
      clearTimeout(timer);
      timer = setTimeout(() => setLooking(false), LOOK_FOR_MS);
    };
    look();
    for (const event of SIGNS_OF_LIFE) addEventListener(event, look, true);
    return () => {
      clearTimeout(timer);
      for (const event of SIGNS_OF_LIFE) removeEventListener(event, look, true);
    };
  }, [state.revision]);
}

export function TaskButton({ state, link, task, isNext }: HomeProps & { task: TaskTile; isNext: boolean }) {
  const tile = `task/${task.id}`;
  return (
    <Button
      {...standing(state, tile, task.done ? "choice task done" : "choice task", isNext)}
      onPress={() => link.act({ type: "go", tile })}
    >
      <TileArt art={task.art} />
      <span>
        <b>
          <bdi>{task.name}</bdi>
        </b>{" "}
        <small>{task.done ? say("Task done!") : aboutTask(task)}</small>
      </span>
      <Icon name={task.done ? "tick" : "play"} />
    </Button>
  );
}

function aboutTask({ homework, day: date }: TaskTile): string {
  if (!date) return homework ? say("Homework") : say("From your teacher");
  const day = dayName(date);
  // Translators: {day} is the day that it is due.
  return homework ? say("Homework, for {day}", { day }) : say("From your teacher, for {day}", { day });
}
