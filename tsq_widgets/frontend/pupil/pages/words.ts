import { count, words as shared } from "../../shared/words";

export const words = {
  ...shared,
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
  dice: (faces: number[]) => `Dice: ${faces.join(", ")}`,
  tryIt: (times: number) => (times === 1 ? "Try once" : `Try ${times}`),
  tries: (tries: number) => count(tries, "try", "tries"),
  exactly: ([top, bottom]: [number, number]) => `Exact: ${top} in ${bottom}`,
  shares: (name: string) => `${name}: your share so far`,
  always: "Always",
  never: "Never",
};
