import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { Icon } from "../../shared/parts/Icon";
import type { HomeView, MenuTile, StreetPlace } from "../../shared/protocol";
import { TileArt, tileName } from "../../teacher/menu/Menu";
import type { HomeProps } from "./Home";

type Site = MenuTile & { shelf: string; stars: number | null };

export function placeNames(): Record<string, string> {
  return {
    tasks: say("Your tasks"),
    city: say("The city"),
    games: say("Games"),
    lessons: say("Lessons"),
    // Translators: This is a sticker album of Zombies who have been saved.
    album: say("Album"),
  };
}

export function sitesOf({ shelves }: HomeView, places: StreetPlace[]): Site[] {
  const tiles = new Map(
    shelves.flatMap(({ id, tiles }) => tiles.map((tile) => [tile.id, { ...tile, shelf: id }])),
  );
  return places.flatMap(({ tile, stars }) => {
    const found = tiles.get(tile);
    return found ? [{ ...found, stars }] : [];
  });
}

/** A lesson with one puzzle left unsolved has two stars, and should not hold the pupil back. */
export function firstUnfinished(sites: Site[]): Site | undefined {
  return sites.find((each) => (each.stars ?? 0) < 2) ?? sites[0];
}

/** Marks the obvious next step. The keyboard starts there, or on whatever the pupil has come back from. */
export function standing({ came_from }: HomeView, id: string, kind: string, isNext: boolean) {
  const isBack = came_from === id;
  return {
    class: [kind, isNext && "next-step", isBack && "came-from"].filter(Boolean).join(" "),
    next: isBack || (isNext && !came_from),
  };
}

export function Shelf(props: HomeProps & { heading?: string; sites: Site[]; next?: Site }) {
  const { state, link, heading, sites, next } = props;
  if (sites.length === 0) return null;
  return (
    <section class="shelf" style={`--tiles:${sites.length}`}>
      {heading && <h3>{heading}</h3>}
      <div>
        {sites.map((site) => (
          <Button
            key={site.id}
            {...standing(state, site.id, `site ${site.shelf}`, site === next)}
            label={
              tileName(site) + (site.stars ? `. ${say("{stars} of 3 stars", { stars: site.stars })}` : "")
            }
            onPress={() => link.act({ type: "go", tile: site.id })}
          >
            <TileArt art={site.art} />
            <span>
              <b>
                <bdi>{site.name}</bdi>
              </b>{" "}
              <small>{site.about}</small>
              {site.stars !== null && (
                <span class="won">
                  {[1, 2, 3].map((star) => (
                    <span key={star} class={star <= (site.stars ?? 0) ? "on" : undefined}>
                      <Icon name="star" />
                    </span>
                  ))}
                </span>
              )}
            </span>
            {site.number !== null && <i aria-hidden="true" data-number={site.number} />}
          </Button>
        ))}
      </div>
    </section>
  );
}
