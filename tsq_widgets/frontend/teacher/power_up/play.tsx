// The scenes that put squaring to use.
import { say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Die } from "../../shared/parts/Die";
import { Dots } from "../../shared/parts/Dots";
import { type Beat, beside, fit, type Scene } from "./stage";
import { words } from "./words";

const FACES = [12, 6, 3, 4];
const STRENGTHS = [144, 36, 49];

export const turn: Scene = {
  title: say("A powerful turn"),
  numbers: [],
  beats() {
    const say = words.turn;
    const beat = (sentence: string, hits: number, lit: number[], sum = ""): Beat => ({
      say: sentence,
      art: <Table {...{ hits, lit }} />,
      lines: sum ? [{ text: sum, x: 295, y: 137, size: 26 }] : [],
    });
    return [
      beat(say.roll, 0, []),
      beat(say.powerUp(12), 0, [12], "12² = ?"),
      beat(say.hit(144), 1, [12], "12² = 144"),
      beat(say.powerUp(6), 1, [6], "6² = ?"),
      beat(say.hit(36), 2, [6], "6² = 36"),
      beat(say.stuck, 2, [3, 4], "4 + 3 = ?"),
      beat(say.powerUp(7), 2, [3, 4], "7² = ?"),
      beat(say.all, 3, [3, 4], "(4 + 3)² = 49"),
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
  title: say("Three questions"),
  numbers: ["n"],
  dials: { n: words.questions.set },
  beats({ n }) {
    const say = words.questions;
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
      { say: say.square(first), lines: alone(`${first}² = ?`) },
      { say: say.squared(first), art: square(first), lines: [beside(`${first}² = ${first ** 2}`)] },
      { say: say.root(second), lines: alone(`√${second ** 2} = ?`) },
      { say: say.rooted(second), art: square(second), lines: [beside(`√${second ** 2} = ${second}`)] },
      { say: say.claim, art: zombie, lines: [beside(`“${third}² = ${third * 2}”`, 88, "orange")] },
      {
        say: say.doubled(third),
        art: square(third),
        lines: [beside(`${third}² = ${third ** 2}`, 88, "blue")],
      },
    ];
  },
};
