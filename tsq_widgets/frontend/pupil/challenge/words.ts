import { count, words as shared } from "../../shared/words";

export const words = {
  ...shared,
  found: (ways: number, ours: number | null) =>
    ways ? `${count(ways, "way")} found. We found ${ours}.` : "How many ways can you find?",
  modes: { any: "Any roll", ladder: "Ladder", daily: "Today's puzzle" },
  everyDie: "Every die",
  makeWithAll: (strength: number) => `Make ${strength} with all of your dice.`,
  rungOf: (rung: number, rungs: number) => `Rung ${rung} of ${rungs}. Hit it with no hint to climb.`,
  another: "New puzzle",
};
