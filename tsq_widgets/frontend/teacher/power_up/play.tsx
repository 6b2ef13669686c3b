// The scenes that put squaring to use.
import { plural, say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Die } from "../../shared/parts/Die";
import { Dots } from "../../shared/parts/Dots";
import { type Beat, beside, fit, type Scene } from "./stage";

const FACES = [12, 6, 3, 4];
const STRENGTHS = [144, 36, 49];

export const turn: Scene = {
  // Translators: This is a turn in the game that uses Power up, which is squaring.
  title: () => say("A powerful turn"),
  numbers: [],
  beats() {
    const beat = (caption: string, hits: number, lit: number[], sum = ""): Beat => ({
      caption,
      art: <Table {...{ hits, lit }} />,
      lines: sum ? [{ text: sum, x: 295, y: 137, size: 26 }] : [],
    });
    // Translators: The blank is the number on a die, which is to be squared.
    const powerUp = (n: number) => say("Power up the {n}. What is {n} squared?", { n });
    // Translators: A Zombie is known by its number, and is hit by making that number.
    const hit = (strength: number) => say("That hits Zombie {strength}!", { strength });
    return [
      beat(say("You roll 12, 6, 3 and 4. Can you hit all three?"), 0, []),
      beat(powerUp(12), 0, [12], "12² = ?"),
      beat(hit(144), 1, [12], "12² = 144"),
      beat(powerUp(6), 1, [6], "6² = ?"),
      beat(hit(36), 2, [6], "6² = 36"),
      beat(say("3² and 4² both miss. What if we add first?"), 2, [3, 4], "4 + 3 = ?"),
      beat(powerUp(7), 2, [3, 4], "7² = ?"),
      beat(say("Three Zombies in one turn!"), 3, [3, 4], "(4 + 3)² = 49"),
    ];
  },
};

function Table({ hits, lit }: { hits: number; lit: number[] }) {
  return (
    <>
      {STRENGTHS.map((strength, at) => (
        <g
          key={strength}
          class={at < hits ? "target beaten" : "target"}
          transform={`translate(${14 + at * 128} 3)`}
        >
          <rect width="116" height="90" rx="9" />
          <svg x="3" y="8" width="60" height="76" aria-hidden="true">
            <ZombieArt strength={strength} />
          </svg>
          <text x="87" y="80" font-size="27">
            {strength}
          </text>
          {at < hits && <path d="m70 30 11 12 21-27" />}
        </g>
      ))}
      {FACES.map((face, at) => (
        <svg
          key={face}
          class={lit.includes(face) ? "lit" : undefined}
          x={12 + at * 47}
          y="105"
          width="44"
          height="44"
          aria-hidden="true"
        >
          <Die face={face} sides={at ? 6 : 12} />
        </svg>
      ))}
    </>
  );
}

export const questions: Scene = {
  title: () => say("Three questions"),
  numbers: ["n"],
  // Translators: This is a set of three questions, such as Set A.
  dials: { n: (n) => say("Set {letter}", { letter: String.fromCharCode(64 + n) }) },
  beats({ n }) {
    // From 3 to 12, and never the number that the class has just seen.
    const steps = n > 10 ? [5, 9, 2] : [8, 1, 6];
    const [first = 3, second = 3, third = 3] = steps.map((step) => ((n + 7 + step) % 10) + 3);
    const square = (side: number) => <Dots key={side} {...fit(side, 100)} across={side} down={side} />;
    const alone = (text: string) => [{ text, x: 200, y: 96, size: 52 }];
    const zombie = (
      <svg key="zombie" x="40" y="6" width="120" height="144" aria-hidden="true">
        <ZombieArt strength={30} />
      </svg>
    );
    return [
      { caption: say("Question 1. What is {n} squared?", { n: first }), lines: alone(`${first}² = ?`) },
      {
        caption: plural(
          "{count} row of {count} makes {square}.",
          "{count} rows of {count} make {square}.",
          first,
          { square: first ** 2 },
        ),
        art: square(first),
        lines: [beside(`${first}² = ${first ** 2}`)],
      },
      {
        // Translators: To Power up is the game's name for squaring.
        caption: say("Question 2. Which number Powers up to {square}?", { square: second ** 2 }),
        lines: alone(`√${second ** 2} = ?`),
      },
      {
        // Translators: It answers "Which number Powers up to 49?"
        caption: say("{n} does. It is the square root of {square}.", { n: second, square: second ** 2 }),
        art: square(second),
        lines: [beside(`√${second ** 2} = ${second}`)],
      },
      {
        caption: say("Question 3. Is this Zombie right?"),
        art: zombie,
        lines: [beside(`“${third}² = ${third * 2}”`, 88, "orange")],
      },
      {
        caption: say("No, it doubled! {n} squared is {n} × {n}.", { n: third }),
        art: square(third),
        lines: [beside(`${third}² = ${third ** 2}`, 88, "blue")],
      },
    ];
  },
};
