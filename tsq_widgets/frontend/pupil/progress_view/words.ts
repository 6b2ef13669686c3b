import type { ResultsCard } from "../../shared/protocol";
import { words as shared } from "../../shared/record/words";
import { count } from "../../shared/words";

const listed = (facts: number[][]) => facts.map((fact) => fact.join(" × ")).join(", ") || "none";
const divided = (facts: [number, number][]) =>
  facts.map(([by, result]) => `${by * result} ÷ ${by}`).join(", ") || "none";
const squares = (facts: number[][]) => facts.filter(([a, b]) => a === b);

export const words = {
  ...shared,
  kinds: {
    facts: "Tables",
    divisions: "Dividing",
    squares: "Squares",
    hits: "Hits",
    mistakes: "Watch for",
    times: "Times",
  },
  about: {
    facts: (card: ResultsCard) =>
      card.known.length
        ? `You know ${count(card.known.length, "fact")}! Missed: ${listed(card.missed.slice(0, 4))}.`
        : `You have used ${count(card.used.length, "fact")}. Get one right on two days to earn its star!`,
    divisions: ({ divisions_known: known, divisions_missed: missed }: ResultsCard) =>
      known.length
        ? `You know ${count(known.length, "division")}. Missed: ${divided(missed.slice(0, 4))}.`
        : `Get a division right on two days to earn its star! Missed: ${divided(missed.slice(0, 4))}.`,
    squares: (card: ResultsCard) =>
      squares(card.known).length
        ? `You know ${listed(squares(card.known))}!`
        : "Get a square right on two days to earn its star!",
    hits: (card: ResultsCard) => `${count(card.hits, "hit")} in ${count(card.days, "day")}.`,
    mistakes: (card: ResultsCard) => `Watch for: ${card.mistakes[0]?.[0] ?? "nothing yet"}.`,
    times: (card: ResultsCard) =>
      `Best times: ${
        card.bests
          .map((best) => best.join(" "))
          .slice(-2)
          .join("; ") || "none yet"
      }.`,
  },
  empty: "Nothing here yet. Hit some Zombies, and watch this fill up!",
  open: "Open",
  tooBig: "That file is too big to open here.",
  handIn: "Hand in",
  results: (name: string) => `${name}'s results`,
  scores: (card: ResultsCard): [string, number | string][] => [
    ["Hits", `${card.hits} of ${card.asked}`],
    ["Facts known", card.known.length],
    ["Facts used", card.used.length],
    ["Games", card.games],
  ],
  text: "Your results as text",
  newWork: "My new work",
  allWork: "All my work",
  onlyTask: (name: string) => `Only “${name}”`,
  copy: "Copy for my teacher",
  copied: "Copied! Paste it into a message to your teacher.",
  selected: "Your results are selected. Copy them, and paste them into a message.",
  howToHandIn: "Copy your results into a message, or save them as a file.",
  file: "Save my file",
};
