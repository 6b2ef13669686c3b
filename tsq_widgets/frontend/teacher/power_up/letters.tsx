// The scenes that go from dots to letters by cutting a square into four.
import { say } from "../../shared/language/sentences";
import { areas, type Length, type Piece } from "./areas";
import type { Scene, Term, Working } from "./stage";

type Four<T> = [square: T, right: T, below: T, corner: T];

interface Quartering {
  /** What the two parts of the side are called. Numbers are drawn as dots. */
  sides: [number, number] | [string, string];
  names?: Four<string>;
  is?: Four<Piece["is"]>;
  cut?: "not yet" | "apart";
}

/** Letters have no length, so their square has a shape of its own, with room for every name. */
function quartered({ sides: [first, second], names, is, cut }: Quartering) {
  const dotted = typeof first === "number" && typeof second === "number";
  const [a, b] = dotted ? [first, second] : second === "1" ? [8, 2] : [6.2, 3.8];
  const crack = (a + b) / 16;
  const far = a + (cut === "apart" ? crack : 0);
  // A piece that is away slides in from further out.
  const from = (at: number) => (is?.[at] === "away" ? far + 3 * crack : far);
  const pieces: Piece[] = [
    { x: 0, y: 0, across: a, down: a, tone: "blue" },
    { x: from(1), y: 0, across: b, down: a, tone: "orange" },
    { x: 0, y: from(2), across: a, down: b, tone: "orange" },
    { x: from(3), y: from(3), across: b, down: b, tone: "green" },
  ];
  const lengths: Length[] = [[`${first}`, 0, a]];
  if (is?.[1] !== "away") lengths.push([`${second}`, far, far + b]);
  return areas({
    room: [a + b + crack, a + b + crack],
    dotted,
    top: lengths,
    left: lengths,
    pieces: pieces.map((piece, at) => ({
      ...piece,
      tone: cut === "not yet" ? "blue" : piece.tone,
      name: names?.[at],
      is: is?.[at],
    })),
  });
}

/** Returns a line that adds up the pieces, each in its own colour. */
function added(square: string | number, sides: (string | number)[], corner: string | number): Term[] {
  const rectangles = sides.flatMap((each): Term[] => [" + ", [`${each}`, "orange"]]);
  return ["= ", [`${square}`, "blue"], ...rectangles, " + ", [`${corner}`, "green"]];
}

export const nextSquare: Scene = {
  title: () => say("The next square"),
  numbers: ["n"],
  beats({ n }) {
    const dots = (is?: Four<Piece["is"]>) => quartered({ sides: [n, 1], is });
    const named = quartered({ sides: ["n", "1"], names: ["n²", "n", "n", "1"] });
    const known: Term[] = [`${n}² = `, [`${n * n}`, "blue"]];
    const rule: Working = ["(n + 1)²", added("n²", ["2n"], 1)];
    return [
      {
        caption: say("Here is {n}². Let's grow it into {next}².", { n, next: n + 1 }),
        art: dots([undefined, "away", "away", "away"]),
        working: [known, `${n + 1}² = ?`],
      },
      {
        caption: say("Add two strips of {n}. Is it a square yet?", { n }),
        art: dots([undefined, undefined, undefined, "gap"]),
        working: [known, `${n + 1}² = ?`],
      },
      {
        caption: say("One more dot fills the corner!"),
        art: dots(),
        working: [`${n + 1}²`, added(n * n, [n, n], 1), `= ${(n + 1) ** 2}`],
      },
      {
        caption: say("Any square grows like this. If its side is n, how big is each piece?"),
        art: quartered({ sides: ["n", "1"] }),
        working: ["(n + 1)²", "= ?"],
      },
      {
        caption: say("One square, two strips and one corner."),
        art: named,
        working: ["(n + 1)²", added("n²", ["n", "n"], 1)],
      },
      { caption: say("Two strips of n make 2n. This works for every square."), art: named, working: rule },
      {
        caption: say("Try it when n is 20. What is 21²?"),
        art: quartered({ sides: ["20", "1"] }),
        working: [...rule, "21² = ?"],
      },
      {
        caption: say("You squared it just by adding!"),
        art: quartered({ sides: ["20", "1"], names: ["400", "20", "20", "1"] }),
        working: ["21²", added(400, [40], 1), "= 441"],
      },
    ];
  },
};

export const squareOfAnySum: Scene = {
  title: () => say("The square of a sum"),
  numbers: ["a", "b"],
  beats({ a, b }) {
    const sum = `(${a} + ${b})²`;
    const named = quartered({ sides: ["a", "b"], names: ["a²", "ab", "ab", "b²"] });
    const rule: Working = ["(a + b)²", added("a²", ["2ab"], "b²")];
    return [
      {
        caption: say("Each side of this square is {a} + {b}.", { a, b }),
        art: quartered({ sides: [a, b], cut: "not yet" }),
        working: [sum, "= ?"],
      },
      {
        caption: say("Cut it into four. How many dots are in each piece?"),
        art: quartered({ sides: [a, b], cut: "apart" }),
        working: [sum, added("?", ["?", "?"], "?")],
      },
      {
        caption: say("The two orange rectangles always match."),
        art: quartered({ sides: [a, b] }),
        working: [sum, added(a * a, [a * b, a * b], b * b), `= ${(a + b) ** 2}`],
      },
      {
        caption: say("Letters can stand for any two lengths. How big is each piece?"),
        art: quartered({ sides: ["a", "b"] }),
        working: ["(a + b)²", "= ?"],
      },
      {
        caption: say("Each rectangle is a × b. We leave out the times sign."),
        art: named,
        working: ["(a + b)²", added("a²", ["ab", "ab"], "b²")],
      },
      {
        caption: say("Put the two rectangles together. This works for any two numbers!"),
        art: named,
        working: rule,
      },
      {
        caption: say("A Zombie says it is just a² + b². What did it forget?"),
        zombie: 30,
        art: quartered({
          sides: ["a", "b"],
          names: ["a²", "?", "?", "b²"],
          is: [undefined, "gap", "gap", undefined],
        }),
        working: ["(a + b)²", added("a²", ["?"], "b²")],
      },
      { caption: say("It forgot both rectangles!"), art: named, working: rule },
    ];
  },
};
