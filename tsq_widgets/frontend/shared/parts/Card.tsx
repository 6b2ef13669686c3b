import type { ComponentChildren } from "preact";
import { zombieName } from "../language/names";
import { withCommas } from "../language/sentences";
import type { ZombieCard } from "../protocol";
import { ZombieArt } from "./art";
import { TenFrame } from "./TenFrame";
import { Wheel } from "./Wheel";

/** Draws a card's face. Any children are drawn in place of the usual Zombie. */
export function CardFace({
  zombie,
  wheels,
  children,
}: {
  zombie: ZombieCard;
  wheels: boolean;
  children?: ComponentChildren;
}) {
  return (
    <>
      {children ?? <ZombieArt strength={zombie.printed} />}
      {/* In the order of the card's name, so that voice control finds it by what is on it */}
      <b class="strength">{zombie.strength}</b> {wheels && <CardHelp zombie={zombie} />}
      {zombie.printed !== zombie.strength && <s class="printed">{zombie.printed}</s>}
    </>
  );
}

/** Draws a card's Wheel or, for a pupil who is adding, its number bond in a ten frame. */
export function CardHelp({ zombie: { bond, wheel, square } }: { zombie: ZombieCard }) {
  if (!bond) return <Wheel pairs={wheel} square={square} />;
  return (
    <span class="wheel bond" aria-hidden="true">
      <TenFrame first={bond[0]} second={bond[1]} />
      {bond[0] > 0 && <b>{bond.join(" + ")}</b>}
    </span>
  );
}

export function cardName(zombie: ZombieCard, wheels: boolean): string {
  if (wheels && zombie.bond) return withCommas([zombieName(zombie.strength, []), zombie.bond.join(" + ")]);
  return zombieName(zombie.strength, wheels ? zombie.wheel : []);
}
