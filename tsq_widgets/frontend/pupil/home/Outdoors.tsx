import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { levels } from "../../shared/language/names";
import { say, sayAs } from "../../shared/language/sentences";
import { Button, Speak } from "../../shared/parts/Button";
import { Chip } from "../../shared/parts/form";
import type { CityView, HomeView, StreetView } from "../../shared/protocol";
import { Album } from "./Album";
import { CityMap } from "./CityMap";
import { FirstScreen } from "./FirstScreen";
import type { HomeProps } from "./Home";
import { StreetScene, StreetSign } from "./StreetScene";
import { TaskButton, useLookingForTasks } from "./Tasks";
import { firstUnfinished, placeNames, Shelf, sitesOf } from "./Tiles";

export type CityProps = HomeProps & { city: CityView };

/** Brings a new screen into view. After Back, that is the tile that the pupil had gone into. */
export function useArrival({ trail, inside }: HomeView) {
  const top = useRef<HTMLDivElement>(null);
  const screen = [...trail, inside?.name].join();
  const shown = useRef(screen);
  useLayoutEffect(() => {
    if (shown.current === screen) return;
    shown.current = screen;
    const target = top.current?.querySelector(".came-from") ?? top.current?.firstElementChild;
    target?.scrollIntoView({ block: "nearest" });
  }, [screen]);
  return top;
}

export function Back({ link, next }: Pick<HomeProps, "link"> & { next?: boolean }) {
  return (
    <Button icon="back" onPress={() => link.act({ type: "back" })} next={next}>
      {say("Back")}
    </Button>
  );
}

/** Draws the place where the pupil stands while no tile is open. */
export function Outdoors({ top, ...props }: CityProps & { top: RefObject<HTMLDivElement | null> }) {
  const { state, link, city } = props;
  useLookingForTasks(props);
  const place = state.trail.at(-1);
  const street = city.streets.find((each) => each.id === place);
  if (!place) {
    return (
      <div key="home" class="street outdoors" ref={top}>
        <FirstScreen {...props} />
      </div>
    );
  }
  const heading = street?.name ?? placeNames()[place];
  const everyName = () => [
    heading,
    ...[...(top.current?.querySelectorAll("h3, button b") ?? [])].map((each) => each.textContent),
  ];
  return (
    <div key={place} class={`street outdoors in-${street ? "street" : place}`} ref={top}>
      <div class="row signpost">
        <Back link={link} />
        <h2>{heading}</h2>
        {!state.album && <Speak text={everyName} />}
        {state.trail.length > 1 && (
          <Button icon="home" label={say("Home")} onPress={() => link.act({ type: "go", tile: null })} />
        )}
      </div>
      {street && <Street {...props} street={street} />}
      {place === "city" && <CityMap {...props} />}
      {state.album && <Album {...{ state, link }} album={state.album} />}
      {place === "games" && <Games {...props} />}
      {place === "lessons" && <Lessons {...props} />}
      {place === "tasks" && (
        <div class="tasks">
          {state.tasks.map((task, at) => (
            <TaskButton key={task.id} {...{ state, link, task }} isNext={at === 0 && !task.done} />
          ))}
        </div>
      )}
    </div>
  );
}

function Street({ state, link, city, street }: CityProps & { street: StreetView }) {
  const sites = sitesOf(state, street.places);
  const next = firstUnfinished(sites);
  const shelves = {
    // Translators: This heads a street's lessons, practice or games. It is a verb.
    lessons: say("Learn"),
    // Translators: This heads a street's lessons, practice or games. It is a verb.
    practice: say("Practise"),
    // Translators: This heads a street's lessons, practice or games. It is a verb.
    play: sayAs("shelf", "Play"),
  };
  return (
    <>
      <div class="scene">
        <StreetScene {...{ city, street }} />
        <div class="signs">
          <StreetSign street={street} />
        </div>
      </div>
      <div class="shelves-in-a-row">
        {Object.entries(shelves).map(([shelf, heading]) => (
          <Shelf
            key={shelf}
            heading={heading}
            sites={sites.filter((each) => each.shelf === shelf)}
            {...{ state, link, next }}
          />
        ))}
      </div>
    </>
  );
}

function Games({ state, link, city }: CityProps) {
  const sites = sitesOf(state, city.games);
  return (
    <>
      <Shelf {...{ state, link, sites }} next={sites[0]} />
      <fieldset class="row levels" aria-label={say("Level")} hidden={state.levels.length === 0}>
        <b aria-hidden="true">{say("Level")}</b>
        {state.levels.map((level) => (
          <Chip key={level} on={level === state.level} onPress={() => link.act({ type: "level", level })}>
            {levels()[level]?.[0]}
          </Chip>
        ))}
      </fieldset>
    </>
  );
}

function Lessons({ state, link, city }: CityProps) {
  const [own, ours] = [sitesOf(state, city.own_lessons), sitesOf(state, city.lessons)];
  const next = firstUnfinished([...own, ...ours]);
  return (
    <>
      <Shelf heading={say("From your teacher")} sites={own} {...{ state, link, next }} />
      <Shelf
        heading={own.length ? say("All the lessons") : undefined}
        sites={ours}
        {...{ state, link, next }}
      />
    </>
  );
}
