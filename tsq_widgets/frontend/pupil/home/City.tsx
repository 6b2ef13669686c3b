import type { ComponentChildren } from "preact";
import { PersonArt, ZombieArt } from "../../shared/parts/art";
import { Button, Speak } from "../../shared/parts/Button";
import { Icon } from "../../shared/parts/Icon";
import type { CityView, MenuTile, StreetView } from "../../shared/protocol";
import { TileArt, TileButton, tileName } from "../../teacher/menu/Menu";
import type { HomeProps } from "./Home";
import { Tasks } from "./Tasks";
import { words } from "./words";

const WINDOWS = 24;
const WALKERS = 3;

export function City({
  state,
  link,
  city,
  children,
}: HomeProps & { city: CityView; children: ComponentChildren }) {
  const tiles = new Map(state.shelves.flatMap((shelf) => shelf.tiles).map((tile) => [tile.id, tile]));
  const go = (tile: string) => link.act({ type: "go", tile });
  const progress = tiles.get("progress");
  const me = state.desk.records[0]?.who?.picture ?? 1;
  const latest = city.people.at(-1);
  return (
    <div class="street city">
      <Tasks {...{ state, link }} />
      <div class="today">
        <Button
          class={`mission ${city.mission}`}
          label={words.mission}
          title={words.missionIs[city.mission]}
          onPress={() => go("mission")}
          next
        >
          <Icon name={city.mission === "done" ? "tick" : "play"} />
          <span>
            <b>{words.mission}</b> <small data-says={words.missionIs[city.mission]} />
          </span>
        </Button>
        <Speak text={[words.mission, words.missionIs[city.mission]]} />
        <Button class="choice" onPress={() => go("album")}>
          {latest ? <PersonArt strength={latest} /> : <ZombieArt strength={12} />}
          <span>
            <b>{words.album}</b> <small>{words.saved(city.people.length, city.album_size)}</small>
          </span>
        </Button>
        {progress && <TileButton tile={progress} onPress={() => go(progress.id)} />}
      </div>
      {city.own_lessons.length > 0 && (
        <section class="places own" aria-label={words.fromTeacher}>
          <Places places={city.own_lessons} {...{ tiles, go }} />
        </section>
      )}
      <ol class="streets" aria-label={words.city}>
        {city.streets.map((street, at) => (
          <Street key={street.name} {...{ street, at, me, tiles, go }} />
        ))}
      </ol>
      {children}
    </div>
  );
}

function Street(props: {
  street: StreetView;
  at: number;
  me: number;
  tiles: Map<string, MenuTile>;
  go(tile: string): void;
}) {
  const { street, at } = props;
  const standing = { here: words.youAreHere, cleared: words.cleared }[street.state as string];
  return (
    <li class={`block ${street.state}`} style={`--hue:${(255 + at * 41) % 360}`}>
      <svg
        viewBox="0 0 240 62"
        preserveAspectRatio="xMidYMax meet"
        role="img"
        aria-label={[street.name, words.known(street.known, street.total), standing]
          .filter(Boolean)
          .join(". ")}
      >
        <Houses {...{ street, at }} />
        <Walkers {...props} />
      </svg>
      <p class="road" aria-hidden="true">
        <b>{street.sign}</b> {street.name} {street.state === "cleared" && <Icon name="tick" />}
      </p>
      <div class="places">
        <Places places={street.places} {...props} />
      </div>
    </li>
  );
}

function Places(props: {
  places: StreetView["places"];
  tiles: Map<string, MenuTile>;
  go(tile: string): void;
}) {
  return (
    <>
      {props.places.map(({ tile: id, stars }) => {
        const tile = props.tiles.get(id);
        return (
          tile && (
            <Button
              key={id}
              class={tile.number === null && !id.startsWith("own/") ? "site game" : "site"}
              label={tileName(tile) + (stars ? `. ${words.stars(stars)}` : "")}
              title={tile.about}
              onPress={() => props.go(id)}
            >
              <TileArt art={tile.art} />
              <small>{tile.name}</small>
              {tile.number !== null && <i aria-hidden="true" data-number={tile.number} />}
              <span class="won">
                {[1, 2, 3].map((star) => star <= (stars ?? 0) && <Icon key={star} name="star" />)}
              </span>
            </Button>
          )
        );
      })}
    </>
  );
}

/** A window glows for what is half learnt, and lights up for what is known. */
function Houses({ street, at }: { street: StreetView; at: number }) {
  const share = (count: number) => Math.ceil((WINDOWS * count) / street.total);
  const [lit, glowing] = [share(street.known), share(street.known + street.begun)];
  return (
    <>
      {[0, 1, 2, 3].map((house) => {
        const [x, top] = [2 + house * 34, 6 + ((house * 7 + at * 5) % 4) * 4];
        return (
          <g key={house}>
            <path class="house" d={`M${x} 62V${top}${(house + at) % 3 ? "h31" : "l15.500-6 15.500 6"}V62z`} />
            {[0, 1, 2, 3, 4, 5].map((pane) => {
              const order = ((house * 6 + pane) * 7) % WINDOWS;
              const look = order < lit ? "pane lit" : order < glowing ? "pane glowing" : "pane";
              return (
                <rect
                  key={pane}
                  class={look}
                  x={x + 5 + (pane % 2) * 13}
                  y={top + 4 + (pane >> 1) * 13}
                  width="8"
                  height="9"
                  rx="1.500"
                />
              );
            })}
          </g>
        );
      })}
    </>
  );
}

/** The street's Zombies turn into people as it is learnt. The pupil stands in their own. */
function Walkers({ street, at, me }: { street: StreetView; at: number; me: number }) {
  const saved = street.state === "cleared" ? WALKERS : Math.floor((WALKERS * street.known) / street.total);
  return (
    <>
      {Array.from({ length: WALKERS }, (_, place) => {
        const Art = place < saved ? PersonArt : ZombieArt;
        return (
          <svg key={place} x={138 + place * 33} y="21" width="34" height="41" aria-hidden="true">
            <Art strength={at * WALKERS + place + 3} />
          </svg>
        );
      })}
      {street.state === "here" && (
        <g class="me">
          <path d="M52 2h36a8 8 0 0 1 8 8v34a8 8 0 0 1-8 8H78l-8 10-8-10H52a8 8 0 0 1-8-8V10a8 8 0 0 1 8-8z" />
          <svg x="50" y="3" width="40" height="48" aria-hidden="true">
            <ZombieArt strength={me} />
          </svg>
        </g>
      )}
    </>
  );
}
