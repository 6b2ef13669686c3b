import { count, words as shared } from "../../shared/words";

const signed = (number: number) => String(number).replace("-", "−");

export const words = {
  ...shared,
  signed,
  prompts: {
    guess: "What do you think? Any guess is fine.",
    choose: "Pick one.",
    number: "Tap your answer, then OK.",
    find: "Tap a square on the map.",
    attack: shared.build,
  } as Record<string, string>,
  skip: "Skip",
  place: (at: number, of: number) => `${at} of ${of}`,
  stars: (won: number, of: number) => `${won} of ${count(of, "star")}`,
  allStars: "You won every star!",
  hit: "Hit!",
  dice: (faces: number[]) => `Dice: ${faces.join(", ")}`,
  array: (rows: number, across: number) => `${count(rows, "row")} of ${across}`,
  brains: (brains: number) => count(brains, "Brain"),
  pows: (pows: number) => count(pows, "POW"),
  hero: (name: string) => name.replace(/^./, (first) => first.toUpperCase()),
  showing: (revealed: number) => `${revealed} of 6 cards showing`,
  rolls: (all: number, marked: number[][]) =>
    `All ${all} rolls.${marked.length ? ` Marked: ${marked.map((each) => each.join(" and ")).join("; ")}` : ""}`,
  square: ([x, y]: [number, number]) => `(${signed(x)}, ${signed(y)})`,
  players: ["Red", "Blue"],
  town: (things: string[]) => ["A town of six tiles. The Helipad is at (6, 3)", ...things].join(". "),
  isAt: (who: string, square: string) => `${who} is at ${square}`,
  aZombie: "A Zombie",
  tryIt: (times: number) => (times === 1 ? "Try once" : `Try ${times}`),
  tries: (tries: number) => count(tries, "try", "tries"),
  exactly: ([top, bottom]: [number, number]) => `Exact: ${top} in ${bottom}`,
  shares: (name: string) => `${name}: your share so far`,
  always: "Always",
  never: "Never",
};
