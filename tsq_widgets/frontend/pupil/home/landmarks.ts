// Each picture is drawn in a box of 100 by 100. A landmark stands on the bottom of its box.
import type { Shape } from "../../shared/parts/art";

const dot = (x: number, y: number, radius: number, fill: string): Shape => [
  `O ${x} ${y} ${radius} ${radius}`,
  fill,
  1.8,
];
const tree = (x: number, y: number, radius: number, fill: string): Shape[] => [
  [`M${x - 3} 100V${y}h6V100z`, "brown"],
  [`O ${x} ${y} ${radius} ${radius + 2}`, fill],
  ...[-1, 0, 1].map((side) => dot(x + side * radius * 0.5, y + (side ? 4 : -8), 3.4, "red")),
];
const turret = (x: number, fill: string): Shape[] => [
  [`M${x} 100V36h28v64z`, fill],
  [`M${x - 4} 36l18-28 18 28z`, "red"],
  [`M${x + 8} 58v-8a6 6 0 0 1 12 0v8zm0 26v-8a6 6 0 0 1 12 0v8z`, "yellow"],
];

export const LANDMARKS: Record<string, Shape[]> = {
  // A shop has an abacus on its roof.
  counting: [
    ["M20 46V10h60v36z", "white"],
    ["M20 22h60M20 35h60", "none", 1.6],
    ...[29, 39, 49, 71].map((x) => dot(x, 22, 4.6, "red")),
    ...[29, 39, 61, 71].map((x) => dot(x, 35, 4.6, "blue")),
    ["M12 100V46h76v54z", "pink"],
    ["M20 72h30v18H20z", "yellow"],
    ["M60 100V72h19v28z", "purple"],
    ...[0, 1, 2, 3, 4, 5].map(
      (at): Shape => [`M${8 + at * 14} 48h14v12a7 6 0 0 1-14 0z`, at % 2 ? "white" : "red"],
    ),
  ],
  // Twin towers hold a clock between them.
  "first-tables": [
    ["M30 100V46h40v54z", "white"],
    ...turret(6, "blue"),
    ...turret(66, "blue"),
    dot(50, 60, 10, "yellow"),
    ["M50 54v6l5 3", "none", 2],
    ["M42 100V86a8 8 0 0 1 16 0v14z", "brown"],
  ],
  "middle-tables": [
    ...tree(50, 30, 23, "green"),
    ...tree(20, 60, 18, "#8be06a"),
    ...tree(80, 60, 18, "#8be06a"),
  ],
  // A windmill stands on a hill.
  "last-tables": [
    ["M0 100Q50 42 100 100z", "green"],
    ["M37 78l5-44h16l5 44z", "white"],
    ["M39 35a11 12 0 0 1 22 0z", "red"],
    ["M46 78v-9a4 4 0 0 1 8 0v9z", "brown"],
    ["M50 33 24 16l10-11zl17-26 11 10zl26 17-10 11zL33 59 22 49z", "yellow"],
    dot(50, 33, 4, "red"),
  ],
  // A café's sign is a pizza, cut into equal slices.
  dividing: [
    dot(50, 32, 28, "orange"),
    dot(50, 32, 22, "yellow"),
    ["M50 4v56M26 18l48 28M74 18 26 46", "none", 1.8],
    ...[
      [57, 19],
      [43, 19],
      [65, 32],
      [35, 32],
      [57, 45],
      [43, 45],
    ].map(([x = 0, y = 0]) => dot(x, y, 3, "red")),
    ["M12 100V62h76v38z", "white"],
    ["M7 68l7-11h72l7 11z", "green"],
    ["M19 75h16v14H19zm46 0h16v14H65z", "yellow"],
    ["M42 100V75h16v25z", "red"],
  ],
  // A skyscraper's screen shows a square of dots.
  squares: [
    ["M50 20V8", "none"],
    dot(50, 7, 5, "yellow"),
    ["M22 100V28h10v-9h36v9h10v72z", "purple"],
    ["M27 33h46v46H27z", "ink"],
    ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((at) =>
      dot(37 + (at % 3) * 13, 43 + Math.floor(at / 3) * 13, 5.6, at % 2 ? "pink" : "yellow"),
    ),
    ["M41 100V86h18v14z", "sky"],
  ],
  // The towers of a bridge are a pair of brackets.
  brackets: [
    ["M2 100q0-14 18-14h60q18 0 18 14z", "blue"],
    ["M24 18q26 50 52 0M37 37v35m13-29v29m13-35v35", "none", 2],
    ["M30 8Q-4 52 30 96h5Q14 52 35 8z", "red"],
    ["M70 8q34 44 0 88h-5q21-44 0-88z", "red"],
    ["M0 72q50-10 100 0v8Q50 70 0 80z", "yellow"],
  ],
  puzzles: [
    ["M50 24V2l20 6-20 7", "red"],
    ["M28 100l3-58h38l3 58z", "grey"],
    ["M23 44V22h11v7h10v-7h12v7h10v-7h11v22z", "purple"],
    dot(50, 62, 14, "yellow"),
    ["M45 58a5 5 0 1 1 8 4q-3 1-3 4m0 5v.1", "none", 3],
    ["M42 100v-8a8 8 0 0 1 16 0v8z", "brown"],
  ],
  helipad: [
    ["O 50 88 44 11", "dark"],
    ["O 50 88 30 6", "yellow", 1.5],
    ["M44 85v6m12-6v6m-12-3h12", "none", 2],
    ["M58 30V20M46 60v9m24-9v9M34 69h46l5-4", "none", 3],
    ["M24 17h68v5H24z", "grey"],
    ["M40 40H14L8 28H3l5 22 32 5z", "red"],
    ["O 59 45 26 17", "red"],
    ["M62 33q16 1 19 14H62z", "sky"],
  ],
};

export const MAP: Shape[] = [
  ["M6 30l29-9 30 9 29-9v62l-29 9-30-9-29 9z", "#8be06a", 3.5],
  ["M35 21l30 9v62l-30-9z", "green", 3.5],
  ["M14 76q14-22 28-8t26-6l2 8Q56 88 40 76T20 80z", "yellow", 2],
  ["M68 60Q48 36 50 24a18 18 0 0 1 36 0q2 12-18 36z", "red", 3.5],
  dot(68, 24, 7, "white"),
];

export const DICE: Shape[] = [
  ["M52 10l38 9q5 1 4 6l-9 38q-1 5-6 4l-38-9q-5-1-4-6l9-38q1-5 6-4z", "red", 3.5],
  ...[
    [57, 22],
    [66, 38],
    [75, 55],
  ].map(([x = 0, y = 0]) => dot(x, y, 5, "white")),
  ["M8 46l40-8q5-1 6 4l8 40q1 5-4 6l-40 8q-5 1-6-4L4 52q-1-5 4-6z", "white", 3.5],
  ...[
    [18, 57],
    [43, 52],
    [33, 67],
    [23, 82],
    [48, 77],
  ].map(([x = 0, y = 0]) => dot(x, y, 4, "ink")),
];

export const BOOK: Shape[] = [
  ["M4 28h92v58H58q-8 6-16 0H4z", "purple", 3.5],
  ["M50 26q-18-12-39-6v56q21-5 39 6zq18-12 39-6v56q-21-5-39 6z", "white", 3.5],
  ["M23 40l16 18m0-16L23 56", "none", 4.5],
  ...[0, 1, 2, 3, 4, 5].map((at) => dot(63 + (at % 2) * 14, 36 + (at >> 1) * 13, 4.5, "orange")),
];
