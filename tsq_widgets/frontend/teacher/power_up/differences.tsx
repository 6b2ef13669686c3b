// The scenes in which a square that has lost a corner becomes a rectangle, and back again.
import { say } from "../../shared/language/sentences";
import { type Areas, areas, type Length, type Piece } from "./areas";
import type { Scene, Term, Working } from "./stage";
import { words } from "./words";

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
  title: say("Difference of two squares"),
  numbers: ["side", "corner"],
  beats({ side: a, corner: b }) {
    const say = words.difference_of_squares;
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
        say: say.start(a, b),
        art: dots("whole", { ...square, left: [along(a, a)] }),
        working: [asked, "= ?"],
      },
      { say: say.left(left), art: dots("cornerless", square), working: counted },
      { say: say.cut, art: dots("cut", { top: square.top }), working: counted },
      { say: say.slide, art: dots("rectangle", {}), working: [asked, "= ? × ?"] },
      {
        say: say.sides(a, b),
        art: dots("rectangle", { top: [along(`${a} + ${b}`, a + b)], left: [along(`${a} − ${b}`, a - b)] }),
        working: [asked, `= ${a + b} × ${a - b}`, `= ${left}`],
      },
      {
        say: say.any,
        art: cornerless(10, 3.5, false, "cornerless", letters, "b²"),
        working: [difference("a²", "b²")],
      },
      { say: say.again, art: rectangle, working: [difference("a²", "b²"), "= ? × ?"] },
      { say: say.rule, art: rectangle, working: [difference("a²", "b²"), "= (a + b)(a − b)"] },
    ];
  },
};

export const inYourHead: Scene = {
  title: say("Multiply in your head"),
  numbers: ["tens", "gap"],
  dials: { tens: (tens) => String(10 * tens), gap: (gap) => `±${gap}` },
  beats({ tens, gap }) {
    const say = words.in_your_head;
    const first = stepsOf(10 * tens, gap);
    const next = stepsOf(10 * tens + 10, gap);
    return [
      { say: say.ask(first.product), art: first.rectangle, working: [first.product, "= ?"] },
      { say: say.middle(10 * tens, gap), art: first.cut, working: [first.product, first.around] },
      { say: say.slide, art: first.square, working: [first.product, first.around] },
      { say: say.square(10 * tens, gap), art: first.square, working: first.worked.slice(0, 2) },
      { say: say.easy, art: first.square, working: first.worked },
      { say: say.yours(next.product), art: next.rectangle, working: [next.product, "= ?"] },
      { say: say.done, art: next.square, working: next.worked },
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
