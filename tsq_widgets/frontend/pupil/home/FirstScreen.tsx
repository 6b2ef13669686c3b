import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { plural, say } from "../../shared/language/sentences";
import { PersonArt, Shapes, ZombieArt } from "../../shared/parts/art";
import { Button, Speak } from "../../shared/parts/Button";
import { Icon } from "../../shared/parts/Icon";
import { TileArt } from "../../teacher/menu/Menu";
import { bossOf } from "../mission/bosses";
import type { HomeProps } from "./Home";
import { BOOK, DICE, MAP } from "./landmarks";
import type { CityProps } from "./Outdoors";
import { StreetScene, StreetSign } from "./StreetScene";
import { TaskButton } from "./Tasks";
import { placeNames, standing } from "./Tiles";
import { Tally } from "./Trophies";

// Any more tasks wait behind one button, so that the first screen never has more than 16.
const TASKS_SHOWN = 2;

export function FirstScreen({ state, link, city }: CityProps) {
  const street = city.streets.find((each) => each.here);
  const missionIs = {
    new: say("{boss} is coming!", { boss: bossOf(city.trophies.missions).name }),
    begun: say("Carry on"),
    done: say("Done today! Play another?"),
  }[city.mission];
  const tasks = state.tasks.slice(0, TASKS_SHOWN);
  const next = tasks[0]?.due ? "task" : city.mission === "done" ? "city" : "mission";
  const latest = city.people.at(-1);
  const fromTeacher = city.own_lessons.filter((each) => each.stars !== 3).length;
  const go = (tile: string) => link.act({ type: "go", tile });
  const visit = (place: string) => link.act({ type: "visit", place });
  const door = (id: string, art: ComponentChildren, about: string) => (
    <Button {...standing(state, id, `gate to-${id}`, next === id)} onPress={() => visit(id)}>
      {art}
      <span>
        <b>{placeNames()[id]}</b> <small>{about}</small>
      </span>
    </Button>
  );
  return (
    <>
      {tasks.length > 0 && (
        <section class="tasks" aria-label={say("Your tasks")}>
          {tasks.map((task, place) => (
            <TaskButton key={task.id} {...{ state, link, task }} isNext={place === 0 && task.due} />
          ))}
          {state.tasks.length > TASKS_SHOWN && (
            <Button {...standing(state, "tasks", "button", false)} onPress={() => visit("tasks")}>
              {plural("All {count} task", "All {count} tasks", state.tasks.length)}
            </Button>
          )}
        </section>
      )}
      <div class="scene">
        {street && <StreetScene {...{ city, street }} withBoss={city.mission !== "done"} />}
        <div class="signs">
          {street && <StreetSign street={street} named />}
          <Tally trophies={city.trophies} />
        </div>
        <div class="today">
          <Button
            {...standing(state, "mission", `mission ${city.mission}`, next === "mission")}
            label={say("Today's mission")}
            title={missionIs}
            onPress={() => go("mission")}
          >
            <Icon name={city.mission === "done" ? "tick" : "play"} />
            <span>
              <b>{say("Today's mission")}</b> <small data-says={missionIs} />
            </span>
          </Button>
          <Speak
            text={[
              tasks.length > 0 && say("From your teacher"),
              ...tasks.map((each) => each.name),
              say("Today's mission"),
              missionIs,
              ...["city", "games", "lessons", "album"].map((each) => placeNames()[each]),
            ]}
          />
        </div>
      </div>
      <nav class="gates" aria-label={say("Where to?")}>
        {door("city", <Sign shapes={MAP} />, say("Pick a street"))}
        {door("games", <Sign shapes={DICE} />, say("Play and practise"))}
        {door(
          "lessons",
          <Sign shapes={BOOK} />,
          fromTeacher
            ? // Translators: This counts lessons.
              plural("{count} from your teacher", "{count} from your teacher", fromTeacher)
            : say("Step by step"),
        )}
        {door(
          "album",
          latest ? <PersonArt strength={latest} /> : <ZombieArt strength={12} />,
          // Translators: This counts the Zombies who have been turned back into people.
          say("{people} of {all} saved", { people: city.people.length, all: city.album_size }),
        )}
      </nav>
      <div class="row extras">
        <Button {...standing(state, "progress", "button", false)} onPress={() => go("progress")}>
          <TileArt art="pow" /> {say("My progress")}
        </Button>
        <Code link={link} />
      </div>
    </>
  );
}

function Sign({ shapes }: Parameters<typeof Shapes>[0]) {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <Shapes shapes={shapes} />
    </svg>
  );
}

function Code({ link }: Pick<HomeProps, "link">) {
  const [code, setCode] = useState("");
  const go = () => code.trim() && link.act({ type: "code", code });
  return (
    <div class="row choices">
      <input
        type="text"
        value={code}
        aria-label={say("Game code")}
        placeholder={say("Game code")}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={({ currentTarget }) => setCode(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && go()}
        data-typing
      />
      {/* Translators: This button opens the game whose code was typed. */}
      <Button onPress={go}>{say("Go")}</Button>
    </div>
  );
}
