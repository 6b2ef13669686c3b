// The scenes in which a square that has lost a corner becomes a rectangle, and back again.
import { plural, say } from "../../shared/language/sentences";
import { type Areas, areas, type Length, type Piece } from "./areas";
import type { Scene, Term, Working } from "./stage";

// Past this side, dots are too small to see, and a strip drawn to scale is too thin.
const MOST_DOTS = 20;

type Shape = "whole" | "cornerless" | "cut" | "rectangle" | "cut rectangle";
type Marks = Pick<Areas, "top" | "left">;

/** Draws a square of side `a` without a corner of side `b`. Its strip lies below it, or stands beside it. */
function cornerless(a: number, b: number, dotted: boolean, shape: Shape, marks: Marks, corner?: string) {
  const crack = shape.startsWith("cut") ? a / 14 : 0;
  const turned = shape.endsWith("rectangle");
  const place = turned ? { x: a + crack, y: 0 } : { x: 0, y: a - b + crack };
  const is = turned || crack ? "away" : shape === "whole" ? undefined : "gap";
  const pieces: Piece[] = [
    { x: a - b, y: a - b, across: b, down: b, tone: "green", is, name: corner },
    { x: 0, y: 0, across: a, down: a - b, tone: "blue" },
    { ...place, across: a - b, down: b, turned, tone: shape === "whole" ? "blue" : "orange" },
  ];
  return areas({ room: [a + b + a / 14, a + a / 14], dotted, pieces, ...marks });
}

function difference(square: string | number, corner: string | number, before = ""): Term[] {
  return [`${before}${square} − `, [`${corner}`, "green"]];
}

const along = (name: string | number, to: number, from = 0): Length => [`${name}`, from, to];

export const differenceOfSquares: Scene = {
  title: () => say("Difference of two squares"),
  numbers: ["side", "corner"],
  beats({ side: a, corner: b }) {
    const left = a * a - b * b;
    const dots = (shape: Shape, marks: Marks) => cornerless(a, b, true, shape, marks);
    const square = { top: [along(a, a)], left: [along(a - b, a - b), along(b, a, a - b)] };
    const asked = difference(`${a}²`, `${b}²`);
    const counted: Working = [asked, difference(a * a, b * b, "= "), `= ${left}`];
    const rectangle = cornerless(10, 3.5, false, "rectangle", {
      top: [along("a", 10), along("b", 13.5, 10)],
      left: [along("a − b", 6.5)],
    });
    const letters = { top: [along("a", 10)], left: [along("a − b", 6.5), along("b", 10, 6.5)] };
    return [
      {
        caption: say("Here is {side}². Take away a corner of {corner}². What is left?", {
          side: a,
          corner: b,
        }),
        art: dots("whole", { ...square, left: [along(a, a)] }),
        working: [asked, "= ?"],
      },
      {
        caption: plural(
          "That leaves {count} dot. Can you make a rectangle?",
          "That leaves {count} dots. Can you make a rectangle?",
          left,
        ),
        art: dots("cornerless", square),
        working: counted,
      },
      {
        caption: say("Cut off the piece at the bottom."),
        art: dots("cut", { top: square.top }),
        working: counted,
      },
      {
        caption: say("Turn it, and slide it round. How long are the sides?"),
        art: dots("rectangle", {}),
        working: [asked, "= ? × ?"],
      },
      {
        caption: say("They are {a} + {b} and {a} − {b}. No dot was lost!", { a, b }),
        art: dots("rectangle", { top: [along(`${a} + ${b}`, a + b)], left: [along(`${a} − ${b}`, a - b)] }),
        working: [asked, `= ${a + b} × ${a - b}`, `= ${left}`],
      },
      {
        caption: say("Now take any corner, b², from any bigger square, a²."),
        art: cornerless(10, 3.5, false, "cornerless", letters, "b²"),
        working: [difference("a²", "b²")],
      },
      {
        caption: say("The same cut always works. How long are the sides?"),
        art: rectangle,
        working: [difference("a²", "b²"), "= ? × ?"],
      },
      {
        caption: say("This is the difference of two squares."),
        art: rectangle,
        working: [difference("a²", "b²"), "= (a + b)(a − b)"],
      },
    ];
  },
};

export const inYourHead: Scene = {
  title: () => say("Multiply in your head"),
  numbers: ["tens", "gap"],
  dials: { tens: (tens) => String(10 * tens), gap: (gap) => `±${gap}` },
  beats({ tens, gap }) {
    const middle = 10 * tens;
    const first = stepsOf(middle, gap);
    const next = stepsOf(middle + 10, gap);
    return [
      {
        caption: say("Can you do {sum} in your head?", { sum: first.product }),
        art: first.rectangle,
        working: [first.product, "= ?"],
      },
      {
        caption: say("Both numbers are {gap} away from {middle}. Cut off the strip.", { middle, gap }),
        art: first.cut,
        working: [first.product, first.around],
      },
      {
        caption: say("Turn it, and slide it underneath. What shape is it nearly?"),
        art: first.square,
        working: [first.product, first.around],
      },
      {
        caption: say("It is {middle}², with a corner of {gap}² missing.", { middle, gap }),
        art: first.square,
        working: first.worked.slice(0, 2),
      },
      {
        caption: say("Square the middle number, and take away the corner!"),
        art: first.square,
        working: first.worked,
      },
      {
        caption: say("Your turn. What is {sum}?", { sum: next.product }),
        art: next.rectangle,
        working: [next.product, "= ?"],
      },
      { caption: say("Did you get it? Now try it on a grown-up!"), art: next.square, working: next.worked },
    ];
  },
};

/** Returns the pictures and the working for multiplying the two numbers that are `gap` away from `middle`. */
function stepsOf(middle: number, gap: number) {
  const dotted = middle <= MOST_DOTS;
  const [a, b] = dotted ? [middle, gap] : [MOST_DOTS, Math.max(1, (gap * MOST_DOTS) / middle)];
  const product = `${middle - gap} × ${middle + gap}`;
  const left = [along(middle - gap, a - b)];
  const worked: Working = [
    product,
    difference(`${middle}²`, `${gap}²`, "= "),
    difference(middle ** 2, gap ** 2, "= "),
    `= ${middle ** 2 - gap ** 2}`,
  ];
  return {
    product,
    worked,
    around: `= (${middle} − ${gap})(${middle} + ${gap})`,
    rectangle: cornerless(a, b, dotted, "rectangle", { top: [along(middle + gap, a + b)], left }),
    cut: cornerless(a, b, dotted, "cut rectangle", {
      top: [along(middle, a), along(gap, a + a / 14 + b, a + a / 14)],
      left,
    }),
    square: cornerless(a, b, dotted, "cornerless", { top: [along(middle, a)], left: [along(middle, a)] }),
  };
}
