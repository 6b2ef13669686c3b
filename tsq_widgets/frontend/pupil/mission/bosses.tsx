// Draws the bosses in art/bosses.json, and the gifts that they leave. They take turns, one to a mission.
import art from "../../../art/bosses.json";
import zombies from "../../../art/zombies.json";
import { type Shape, Shapes } from "../../shared/parts/art";
import { words } from "./words";

const inTurn = <Each,>(all: Each[], turn: number) => all[turn % all.length] as Each;

/** Returns the boss of the mission that comes after so many others. */
export function bossOf(turn: number) {
  const boss = inTurn(art.bosses, turn);
  const [name = "", gift = ""] = words.bosses[boss.id] ?? [];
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
