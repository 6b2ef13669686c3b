import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ZombieArt } from "../parts/art";
import { Button } from "../parts/Button";
import { CardFace, cardName, type Zombie } from "../parts/Card";
import { Icon } from "../parts/Icon";
import type { Game } from "./state";

export interface Aiming {
  chosen: number | null;
  /** The cards that may be chosen now; null for all. */
  open: number[] | null;
  wheels: boolean;
  choose(card: number): void;
}

export function Grid({ game, aiming }: { game: Game; aiming: Aiming }) {
  const empty = game.places.flatMap((zombie, at) => (zombie ? [] : [at]));
  const threatened = empty.slice(0, game.cost);
  return (
    <div class="grid">
      {game.places.map((zombie, at) => (
        <Place key={at} {...{ zombie, aiming }} hits={game.hits} threatened={threatened.includes(at)} />
      ))}
    </div>
  );
}

interface PlaceProps {
  zombie: Zombie | null;
  aiming: Aiming;
  hits: number;
  /** An unused die would bring a Zombie here. */
  threatened: boolean;
}

function Place({ zombie, aiming, hits, threatened }: PlaceProps) {
  const before = useRef({ zombie, hits });
  const [beaten, setBeaten] = useState<Zombie | null>(null);
  useLayoutEffect(() => {
    const was = before.current;
    if (was.zombie?.id !== zombie?.id) setBeaten(hits > was.hits ? was.zombie : null);
    before.current = { zombie, hits };
  });
  return (
    <div class="place">
      {zombie ? (
        <Button
          key={zombie.id}
          class={`card${aiming.open?.includes(zombie.id) ? " open" : ""}`}
          label={cardName(zombie, aiming.wheels)}
          pressed={aiming.chosen === zombie.id}
          disabled={aiming.open !== null && !aiming.open.includes(zombie.id)}
          onPress={() => aiming.choose(zombie.id)}
        >
          <CardFace zombie={zombie} wheels={aiming.wheels} />
        </Button>
      ) : (
        <div class={threatened ? "gap threatened" : "gap"} aria-hidden="true">
          {threatened ? <ZombieArt strength={30} /> : <Icon name="star" />}
        </div>
      )}
      {beaten && (
        <div class="flip" key={`beaten-${beaten.id}`} aria-hidden="true">
          <div class="card">
            <CardFace zombie={beaten} wheels={aiming.wheels} />
          </div>
          <div class="card back">
            <Icon name="star" />
          </div>
        </div>
      )}
    </div>
  );
}
