// Draws the bosses in art/bosses.json, and the gifts that they leave. They take turns, one to a mission.

import art from "../../../art/bosses.json";
import zombies from "../../../art/zombies.json";
import { say } from "../../shared/language/sentences";
import { type Shape, Shapes } from "../../shared/parts/art";

const inTurn = <Each,>(all: Each[], turn: number) => all[turn % all.length] as Each;

/** Returns the boss of the mission that comes after so many others. */
export function bossOf(turn: number) {
  const boss = inTurn(art.bosses, turn);
  const [name = "", gift = ""] = namesAndGifts()[boss.id] ?? [];
  return { ...boss, name, giftName: gift, metBefore: turn >= art.bosses.length };
}

export function BossArt({ turn, saved }: { turn: number; saved?: boolean }) {
  const { person } = zombies;
  const head = inTurn(zombies.head, turn) as Shape[];
  const figure = saved
    ? [...person.body, ...head.slice(0, 1), ...person.face]
    : [...zombies.body, ...head, ...inTurn(zombies.eyes, turn), ...inTurn(zombies.mouth, turn + 1)];
  const colours = {
    skin: inTurn(saved ? person.skin : zombies.skin, turn),
    shirt: inTurn(zombies.shirt, turn + 3),
    cape: "#b3264f",
  };
  return (
    <svg class="zombie" viewBox="0 0 100 122" aria-hidden="true">
      <Shapes shapes={[...art.cape, ...figure, ...bossOf(turn).hat]} colours={colours} />
    </svg>
  );
}

export function Ray() {
  return (
    <svg class="ray" viewBox="0 0 46 30" aria-hidden="true">
      <Shapes shapes={art.ray} />
    </svg>
  );
}

// Twelve bosses share seven paints, so a gift has a new colour each time that its boss comes back.
const Gift = ({ turn }: { turn: number }) => (
  <Shapes shapes={bossOf(turn).gift} colours={{ main: inTurn(art.paints, turn) }} />
);

export function GiftArt({ turn }: { turn: number }) {
  const [, , width = 0, height = 0] = bossOf(turn).place;
  return (
    <svg class="gift-art" viewBox={`-2 -2 ${Math.min(width, 70) + 4} ${height + 4}`} aria-hidden="true">
      <Gift turn={turn} />
    </svg>
  );
}

/** Draws the gifts of so many missions in their places, in a street that is 400 wide. */
export function Gifts({ missions, lastIsNew }: { missions: number; lastIsNew?: boolean }) {
  const turns = art.bosses.map((_, back) => missions - 1 - back).filter((turn) => turn >= 0);
  return (
    <>
      {turns.reverse().map((turn) => (
        <g key={turn} transform={`translate(${bossOf(turn).place.slice(0, 2).join()})`}>
          <g class={lastIsNew && turn === missions - 1 ? "gift new" : "gift"}>
            <Gift turn={turn} />
          </g>
        </g>
      ))}
    </>
  );
}

function namesAndGifts(): Record<string, [string, string]> {
  return {
    chef: [
      // Translators: This is the chef Zombie, who is a boss. Make up a short, funny name.
      say("Chef Chomp"),
      // Translators: A boss gives this to the street. It fills {gift}, as the object of a sentence.
      say("a cake stall"),
    ],
    dj: [
      // Translators: This is the disc jockey Zombie, who is a boss. Make up a short, funny name.
      say("DJ Drool"),
      // Translators: A boss gives this to the street. It fills {gift}, as the object of a sentence.
      say("party lights"),
    ],
    wizard: [
      // Translators: This is the wizard Zombie, who is a boss. Make up a short, funny name.
      say("Wizard Wobble"),
      // Translators: A boss gives this to the street. It fills {gift}, as the object of a sentence.
      say("a cat"),
    ],
    pilot: [
      // Translators: This is the pilot Zombie, who is a boss. Make up a short, funny name.
      say("Pilot Plod"),
      // Translators: A boss gives this to the street. It fills {gift}, as the object of a sentence.
      say("a hot-air balloon"),
    ],
    farmer: [
      // Translators: This is the farmer Zombie, who is a boss. Make up a short, funny name.
      say("Farmer Fumble"),
      // Translators: A boss gives this to the street. It fills {gift}, as the object of a sentence.
      say("a fruit tree"),
    ],
    pirate: [
      // Translators: This is the pirate Zombie, who is a boss. Make up a short, funny name.
      say("Captain Creak"),
      // Translators: A boss gives this to the street. It fills {gift}, as the object of a sentence.
      say("a flag"),
    ],
    queen: [
      // Translators: This is the queen Zombie, who is a boss. Make up a short, funny name.
      say("Queen Groan"),
      // Translators: A boss gives this to the street. It fills {gift}, as the object of a sentence.
      say("a fountain"),
    ],
    clown: [
      // Translators: This is the clown Zombie, who is a boss. Make up a short, funny name.
      say("Clown Clonk"),
      // Translators: A boss gives this to the street. It fills {gift}, as the object of a sentence.
      say("balloons"),
    ],
    astronaut: [
      // Translators: This is the astronaut Zombie, who is a boss. Make up a short, funny name.
      say("Astro Ooze"),
      // Translators: A boss gives this to the street. It fills {gift}, as the object of a sentence.
      say("a rocket"),
    ],
    sheriff: [
      // Translators: This is the sheriff Zombie, who is a boss. Make up a short, funny name.
      say("Sheriff Shuffle"),
      // Translators: A boss gives this to the street. It fills {gift}, as the object of a sentence.
      say("a puppy"),
    ],
    viking: [
      // Translators: This is the viking Zombie, who is a boss. Make up a short, funny name.
      say("Viking Yawn"),
      // Translators: A boss gives this to the street. It fills {gift}, as the object of a sentence.
      say("a kite"),
    ],
    skier: [
      // Translators: This is the skier Zombie, who is a boss. Make up a short, funny name.
      say("Frosty Fang"),
      // Translators: A boss gives this to the street. It fills {gift}, as the object of a sentence.
      say("a snowman"),
    ],
  };
}
