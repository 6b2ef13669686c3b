import { words as shared } from "../common/words";

export const words = {
  ...shared,
  name: "The lesson's name",
  questions: "Questions, one on each line",
  examples: [
    "7 x 8",
    "56 / 7",
    "7 x ? = 42",
    "Seven Zombies have six hats each. How many hats? 7 x 6",
    "Make 56 with 7, 3, 5 and 1",
    "Which is in the 7 times table? 27, 35* or 47",
    "9 x 7 | Start from 10 x 7.",
  ].join("\n"),
  howTo:
    "Type a sum, or words and then their sum. Put ? for a missing number, * beside the right choice, and a hint after |.",
  useExamples: "Start from these",
  save: "Save as a lesson",
  putBack: "Put the earlier lesson back",
  download: "Download its notebook",
  worksheet: (paper: string) => `Worksheet, ${paper}`,
  asPupils: "As pupils will see it. Nothing here is recorded.",
  answers: "Each question, with its answer",
};
