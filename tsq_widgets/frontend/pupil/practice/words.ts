import { count, words as shared } from "../../shared/words";

export const words = {
  ...shared,
  pick: "What would you like to practise?",
  modes: {
    adding: ["Adding", "7 + ? = 10", ""],
    groups: ["Groups", "3 groups of 5", ""],
    facts: ["Tables", "7 × 8 = ?", ""],
    divisions: ["Divide", "56 ÷ 7 = ?", ""],
    missing: ["Find the gap", "7 × ? = 42", ""],
    squares: ["Squares", "7² = ?", ""],
    dice: ["Dice puzzles", "Make 56", ""],
    check: ["Tables check", "6 seconds", "With tables 2 to 12, like the Year 4 check"],
  },
  counters: {
    frame: (a: number, b: number) =>
      b ? `A ten frame with ${count(a, "counter")} and ${b} more` : `A ten frame with ${count(a, "counter")}`,
    groups: (a: number, b: number) => `${count(a, "hoop")}, with ${count(b, "counter")} in each`,
  },
  menu: "Menu",
  number: (number: number, length: number) => `Question ${number} of ${length}`,
  skip: "Skip",
  checkRules: "You get 6 seconds for each question. Your marks come at the end.",
  start: "Start",
  getReady: "Get ready…",
  secondsLeft: (seconds: number) => `${seconds} s`,
  score: (right: number, length: number) => `You got ${right} out of ${length}!`,
  toLearn: "These will come back soon:",
  allRight: "Every one right. Brilliant!",
  again: "Play again",
};
