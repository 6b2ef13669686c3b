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
    check: ["Tables check", "25 questions", "With tables 2 to 12, like the Year 4 check"],
  },
  menu: "Menu",
  number: (number: number, length: number) => `Question ${number} of ${length}`,
  skip: "Skip",
  checkRules: (seconds: number | null) =>
    seconds
      ? `You get ${count(seconds, "second")} for each question. Your marks come at the end.`
      : "Take the time that you need. Your marks come at the end.",
  start: "Start",
  getReady: "Get ready…",
  secondsLeft: (seconds: number) => `${seconds} s`,
  score: (right: number, length: number) => `You got ${right} out of ${length}!`,
  toLearn: "These will come back soon:",
  allRight: "Every one right. Brilliant!",
  again: "Play again",
};
