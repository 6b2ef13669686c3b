import { count, words as shared } from "../../shared/words";

export const words = {
  ...shared,
  strength: "Strength",
  less: "One less",
  more: "One more",
  allPairs: "All pairs",
  hide: "Hide pairs",
  guess: (strength: number, pairs: number) =>
    `Which pairs multiply to make ${strength}? Find ${count(pairs, "more pair")}.`,
  none: (strength: number) => `${strength} is not in the tables up to 12 × 12. Try all pairs!`,
  square: (strength: number, side: number) =>
    `${strength} is a square number: ${side} × ${side} makes a square.`,
  notSquare: (strength: number) => `No pair makes a square, so ${strength} is not a square number.`,
  bigSquare: (strength: number) => `${strength} is a square number. Try all pairs to see it!`,
  showPair: (number: number) => `Show pair ${number}`,
  array: (down: number, across: number) => `${count(down, "row")} of ${count(across, "dot")}`,
};
