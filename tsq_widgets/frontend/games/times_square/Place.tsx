import { useRef } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { CardFace, cardName } from "../../shared/parts/Card";
import { Icon } from "../../shared/parts/Icon";
import type { HeroView, TableView, ZombieCard } from "../../shared/protocol";
import { CardArt } from "./CardArt";
import type { Hands } from "./Street";

interface Props {
  game: TableView;
  at: number;
  hands: Hands;
  /** An unused die would bring a Zombie here. */
  threatened?: boolean;
  /** The Hero whose Transformation card this is, or whom the card stands by. */
  hero?: HeroView;
}

export function Place({ game, at, hands, threatened, hero }: Props) {
  const card = game.places[at] ?? null;
  const beaten = useBeaten(card, game.hits);
  const zombie = card && (hands.shown?.(card) ?? card);
  const hiding = hands.hiding && hands.chosen !== card?.id;
  const transformed = hero?.state === "zombie" ? hero : undefined;
  const open = hands.open?.includes(at);
  const pressing = {
    disabled: !hands.pick || (hands.open !== null && !open),
    onPress: () => hands.pick?.(at),
    next: open,
  };
  const pointed = zombie && hands.pointed === zombie.id;
  return (
    <div class={`place${pointed ? " pointed" : ""}`}>
      {zombie ? (
        <Button
          key={zombie.id}
          class={`card${open ? " open" : hands.open ? " shut" : hiding ? " hiding" : ""}`}
          label={withHero(hiding ? say("Zombie, hiding") : cardName(zombie, hands.wheels), hero)}
          pressed={hands.chosen === zombie.id}
          {...pressing}
        >
          <CardFace zombie={zombie} wheels={hands.wheels}>
            {transformed && <CardArt id={transformed.id} asZombie />}
          </CardFace>
        </Button>
      ) : game.face_down?.includes(at) ? (
        <Button
          key="down"
          class={`card down${open ? " open" : ""}`}
          // Translators: {hero} is a Hero's name with no article, such as Pirate. Reword this if it would need one.
          label={say("Face-down card by the {hero}", { hero: hero?.name ?? "" })}
          {...pressing}
          disabled={!hands.pick || !open}
        >
          <b>?</b>
        </Button>
      ) : (
        <div class={threatened ? "gap threatened" : "gap"} aria-hidden="true">
          {threatened ? <ZombieArt strength={30} /> : <Icon name="star" />}
        </div>
      )}
      {beaten && (
        <div class="flip" key={`beaten-${beaten.id}`} aria-hidden="true">
          <div class="card">
            <CardFace zombie={beaten} wheels={hands.wheels} />
          </div>
          <div class="card back">
            <Icon name="star" />
          </div>
        </div>
      )}
    </div>
  );
}

function withHero(card: string, hero: HeroView | undefined): string {
  if (!hero) return card;
  const names = { card, hero: hero.name };
  // Translators: This names a card that is a Hero turned Zombie. {hero} has no article.
  return hero.state === "zombie"
    ? say("{card}, the {hero}", names)
    : // Translators: This names a card that lies next to a Hero. {hero} has no article.
      say("{card}, by the {hero}", names);
}

/** Returns the Zombie that was last hit here, until another card takes its place. */
function useBeaten(zombie: ZombieCard | null, hits: number): ZombieCard | null {
  const last = useRef({ zombie, hits, beaten: null as ZombieCard | null });
  const was = last.current;
  const beaten = was.zombie?.id === zombie?.id ? was.beaten : hits > was.hits ? was.zombie : null;
  last.current = { zombie, hits, beaten };
  return beaten;
}
