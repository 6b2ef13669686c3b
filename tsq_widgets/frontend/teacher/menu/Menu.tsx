import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { CardArt, hasCardArt } from "../../games/times_square/CardArt";
import { TownArt } from "../../games/zombies_jr/art";
import { say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { Chip } from "../../shared/parts/form";
import type { Inside, MenuProtocol, MenuTile, MenuView } from "../../shared/protocol";
import { Notices } from "../../shared/record/Who";
import type { LinkTo, Silence } from "../../shared/shell/link";
import { Prose } from "./Prose";

type Link = LinkTo<MenuProtocol>;

export function useTrouble(state: MenuView, silence: Silence) {
  const open = state.inside?.name;
  // What a tile opens is drawn below the menu, where a full screen would hide it.
  useEffect(() => {
    if (open && document.fullscreenElement) document.exitFullscreen();
  }, [open]);
  const { message } = orSilence(silence, state.feedback ?? prompt(""));
  return <Notices notices={[message, ...(state.inside ? [] : state.notices)].filter(Boolean)} />;
}

export function tileName({ name, about, number }: MenuTile): string {
  const title = number === null ? name : say("Lesson {number}: {name}", { number, name });
  return `${title} ${about}`;
}

export function TileArt({ art }: Pick<MenuTile, "art">) {
  if (typeof art === "number") return <ZombieArt strength={art} />;
  return hasCardArt(art) ? <CardArt id={art} /> : <TownArt id={art} />;
}

export function TileButton({ tile, onPress }: { tile: MenuTile; onPress(): void }) {
  return (
    <Button class="choice" label={tileName(tile)} onPress={onPress} next>
      <TileArt art={tile.art} />
      <span>
        <b>
          <bdi>{tile.name}</bdi>
        </b>{" "}
        <small>{tile.about}</small>
      </span>
      {tile.number !== null && <i aria-hidden="true" data-number={tile.number} />}
    </Button>
  );
}

export function Within(props: {
  inside: Inside;
  link: Link;
  /** Stands in place of the Home button. */
  back?: ComponentChildren;
  children?: ComponentChildren;
}) {
  const { inside, link } = props;
  const { name, tabs, at, prose, notes } = inside;
  const turn = (tab: number) => link.act({ type: "turn", tab });
  const following = tabs[at + 1];
  return (
    <>
      <div class="row steps">
        {props.back || (
          <Button icon="home" onPress={() => link.act({ type: "go", tile: null })} next>
            {/* Translators: This button goes to the home page. */}
            {say("Home")}
          </Button>
        )}
        {tabs.length > 1 ? (
          <nav class="row" aria-label={say("Parts of this lesson")}>
            {tabs.map((tab, place) => (
              <Chip key={place} on={place === at} onPress={() => turn(place)}>
                {tab}
              </Chip>
            ))}
          </nav>
        ) : (
          <b dir="auto">{name}</b>
        )}
        {props.children}
        {following && (
          <Button class="button go onward" icon="next" onPress={() => turn(at + 1)}>
            {say("Next part: {name}", { name: following })}
          </Button>
        )}
      </div>
      {prose.length > 0 && <Prose key={at} blocks={prose} isLead={inside.has_widget} />}
      {notes && (
        <div class="notes">
          <h2>{name}</h2>
          {notes.map(([heading, lines]) => (
            <section key={heading}>
              <h3>{heading}</h3>
              <ul>
                {lines.map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
            </section>
          ))}
        </div>
      )}
    </>
  );
}
