// This draws the cards on the table, in the layout that their scenario asks for.

import { say, withCommas } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { Icon } from "../../shared/parts/Icon";
import type { HelpView, HeroView, TableView, ZombieCard } from "../../shared/protocol";
import { CardArt } from "./CardArt";
import { HelpButton } from "./Helps";
import { Place } from "./Place";

/** What the players can do with the cards now. With no `pick` or `take`, they can only look. */
export interface Hands {
  wheels: boolean;
  /** The places that may be picked, or null if any Zombie may be. */
  open: number[] | null;
  /** Returns a card as it is to be drawn. Without this, its whole Wheel shows. */
  shown?(zombie: ZombieCard): ZombieCard;
  /** While a result is asked for, every card but the chosen one hides its numbers. */
  hiding?: boolean;
  chosen?: number | null;
  pointed?: number | null;
  held?: string;
  hintedHelp?: string | null;
  pick?(place: number): void;
  take?(help: HelpView): void;
}

interface Props {
  game: TableView;
  hands: Hands;
}

const AROUND = 6;
// Past these a card is too small to tap, so the grid scrolls.
const MOST = { columns: 10, rows: 6 };

export function Street(props: Props) {
  const Layout = { grid: GridAndItems, "covered-items": CoveredItems, sieges: Sieges }[props.game.layout];
  return (
    <div class={`table with-${props.game.layout}`}>
      <Layout {...props} />
    </div>
  );
}

function Grid({ game, hands }: Props) {
  const places = [...game.places.keys()].filter((at) => !game.hero_places?.includes(at));
  const threatened = places.filter((at) => !game.places[at]).slice(0, game.cost);
  const columns = Math.min(
    Math.ceil(Math.max(Math.sqrt(places.length), places.length / MOST.rows)),
    MOST.columns,
  );
  return (
    <div class="grid" style={`--columns:${columns}`}>
      {places.map((at) => (
        <Place key={at} {...{ game, at, hands }} threatened={threatened.includes(at)} />
      ))}
    </div>
  );
}

function GridAndItems({ game, hands }: Props) {
  return (
    <>
      <Grid {...{ game, hands }} />
      <div class="items">
        {game.items.map((help) => (
          <HelpButton key={help.id} {...{ help, hands }} />
        ))}
      </div>
    </>
  );
}

function itemsOf(hero: HeroView, game: TableView): HelpView[] {
  return game.items.filter((item) => hero.items.includes(item.id));
}

function CoveredItems({ game, hands }: Props) {
  return (
    <>
      <div class="heroes">
        {game.heroes.map((hero, at) => (
          <div class={`cover-up ${hero.state}`} key={hero.id}>
            {hero.state === "zombie" ? (
              <Place {...{ game, hands, hero }} at={game.hero_places?.[at] ?? -1} />
            ) : (
              <HelpButton help={hero} hands={hands} hero />
            )}
            {itemsOf(hero, game).map((help) =>
              help.covered ? (
                <Button
                  class="under"
                  key={help.id}
                  // Translators: This names an Item card that lies under a Zombie.
                  label={say("{item}, covered", { item: help.name })}
                  disabled={!hands.take}
                  onPress={() => hands.take?.(help)}
                >
                  <CardArt id={help.id} />
                  <small>{help.name}</small>
                </Button>
              ) : (
                <HelpButton key={help.id} {...{ help, hands }} />
              ),
            )}
          </div>
        ))}
      </div>
      <Grid {...{ game, hands }} />
    </>
  );
}

function siegeName({ name, state, revealed = 0 }: HeroView, alarmed: boolean | undefined): string {
  // Translators: {hero} is a Hero's name with no article, such as Pirate. Reword this if it would need one.
  if (state === "fled") return say("{hero}, fled", { hero: name });
  // Translators: This counts the cards round a Hero that are face up.
  const told = say("{hero}, {revealed} of 6 revealed", { hero: name, revealed });
  // Translators: This is said of a Hero, who may be male or female.
  return withCommas([told, !!alarmed && say("in danger")]);
}

function Sieges({ game, hands }: Props) {
  return (
    <div class="sieges" style={`--columns:${Math.ceil(game.heroes.length / 2)}`}>
      {game.heroes.map((hero, at) => {
        const revealed = hero.revealed ?? 0;
        const mood = hero.state === "fled" ? "fled" : !hero.can_flee ? "safe" : `revealed-${revealed}`;
        const alarmed = hero.can_flee && revealed === AROUND - 1;
        return (
          <fieldset key={hero.id} class={`siege ${mood}`} aria-label={siegeName(hero, alarmed)}>
            {hero.state === "fled" ? (
              <>
                <CardArt id={hero.id} />
                {/* Translators: {hero} is a Hero's name with no article, such as Pirate. Reword this if it would need one. */}
                <b>{say("The {hero} ran away", { hero: hero.name })}</b>
              </>
            ) : (
              <>
                {/* The back row is drawn above the front row, which is next to the Hero. */}
                {[3, 4, 5, 0, 1, 2].map((place) => (
                  <Place key={place} {...{ game, hands, hero }} at={at * AROUND + place} />
                ))}
                <div class="stand">
                  <HelpButton help={hero} hands={hands} hero />
                  <b class="meter" aria-hidden="true">
                    {(alarmed || !hero.can_flee) && <Icon name={alarmed ? "warning" : "shield"} />}
                    {hero.can_flee && `${revealed}/${AROUND}`}
                  </b>
                  {itemsOf(hero, game).map(
                    (help) => !help.spent && <HelpButton key={help.id} {...{ help, hands }} />,
                  )}
                </div>
              </>
            )}
          </fieldset>
        );
      })}
    </div>
  );
}
