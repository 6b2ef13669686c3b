import { count } from "../../shared/words";

export const words = {
  everyone: "Everyone",
  notOpen: "The class is not open yet.",
  join: "Join the class",
  qr: "The link as a QR code",
  noCamera: "No camera? Go to",
  andType: "and type",
  here: (pupils: number) => `${count(pupils, "pupil")} here`,
  paused: "Eyes on your teacher!",
  together: (hits: number) => (hits ? `${count(hits, "right answer")} together!` : "Let's save the city!"),
  make: (target: number) => `How many ways can we make ${target}?`,
  found: (ways: number) =>
    ways ? `${count(ways, "way")} so far. Press some to see them side by side.` : "No ways yet.",
  by: (pupils: number) => count(pupils, "pupil"),
  anotherRoll: "Another roll",
  answered: (answers: number) => `${count(answers, "answer")} so far`,
  others: "Others",
  showVotes: "Show their answers",
  showAnswer: "Show the right answer",
  toGo: (left: number) => `${count(left, "Zombie")} to go!`,
  won: "We did it! Everyone is saved!",
  finish: "Finish",
};
