// These are the pictures on Item, Event and Hero cards.
import { useMemo } from "preact/hooks";
import cards from "../../../art/cards.json";
import parts from "../../../art/heroes.json";
import { type Shape, Shapes } from "../../shared/parts/art";

const HEROES: Record<string, { skin: string; shirt: string; dress: Shape[] }> = parts.heroes;

export const hasCardArt = (id: string) => id in HEROES || id in cards;

export function CardArt({ id, asZombie }: { id: string; asZombie?: boolean }) {
  return useMemo(() => drawCard(id, asZombie), [id, asZombie]);
}

function drawCard(id: string, asZombie?: boolean) {
  const hero = HEROES[id];
  return (
    <svg class={asZombie ? "card-art zombie" : "card-art"} viewBox="0 0 48 48" aria-hidden="true">
      {hero ? (
        <Shapes
          shapes={[...parts.body, ...(asZombie ? parts.zombie : parts.human), ...hero.dress]}
          colours={{ skin: asZombie ? parts.zombie_skin : hero.skin, shirt: hero.shirt }}
        />
      ) : (
        <Shapes shapes={(cards as Record<string, Shape[]>)[id] ?? []} />
      )}
    </svg>
  );
}
