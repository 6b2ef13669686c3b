import type { ComponentChildren } from "preact";
import { words } from "../words";
import { ZombieArt } from "./art";
import { type Pair, Wheel } from "./Wheel";

export interface Zombie {
  id: number;
  strength: number;
  printed: number;
  wheel: Pair[];
  square: boolean;
}

/** Children stand in for the usual Zombie. */
export function CardFace({
  zombie,
  wheels,
  children,
}: {
  zombie: Zombie;
  wheels: boolean;
  children?: ComponentChildren;
}) {
  return (
    <>
      {children ?? <ZombieArt strength={zombie.printed} />}
      {wheels && <Wheel pairs={zombie.wheel} square={zombie.square} />}
      {zombie.printed !== zombie.strength && <s class="printed">{zombie.printed}</s>}
      <b class="strength">{zombie.strength}</b>
    </>
  );
}

export function cardName(zombie: Zombie, wheels: boolean): string {
  return words.zombie(zombie.strength, wheels ? zombie.wheel : []);
}
