// These put a pupil's plots and scores into words.
import { plural, say, sayAs, withCommas } from "../../shared/language/sentences";
import type { ResultsCard } from "../../shared/protocol";

const MOST_MISSED = 4;

export type Kind = keyof ReturnType<typeof kinds>;

export function kinds() {
  return {
    facts: say("Tables"),
    // Translators: This names the plot of division facts.
    divisions: say("Dividing"),
    squares: say("Squares"),
    // Translators: A hit is a right answer, which hits a Zombie.
    hits: say("Hits"),
    // Translators: This names the plot of mistakes to look out for.
    mistakes: say("Watch for"),
    // Translators: This names the plot of how long games took.
    times: sayAs("by the clock", "Times"),
  };
}

const product = (fact: number[]) => fact.join(" × ");

function missed(sums: string[]): string {
  return sums.length
    ? // Translators: {sums} lists the sums that the pupil got wrong.
      say("Missed: {sums}.", { sums: withCommas(sums.slice(0, MOST_MISSED)) })
    : say("Missed: none.");
}

export const ABOUT: Record<Kind, (card: ResultsCard) => string> = {
  facts(card) {
    if (!card.known.length) {
      return plural(
        "You have used {count} fact. Get one right on two days to earn its star!",
        "You have used {count} facts. Get one right on two days to earn its star!",
        card.used.length,
      );
    }
    // Translators: A fact is one sum of the times tables, such as 7 × 8.
    const known = plural("You know {count} fact!", "You know {count} facts!", card.known.length);
    return `${known} ${missed(card.missed.map(product))}`;
  },
  divisions({ divisions_known: { length }, divisions_missed }) {
    const known = length
      ? plural("You know {count} division.", "You know {count} divisions.", length)
      : say("Get a division right on two days to earn its star!");
    return `${known} ${missed(divisions_missed.map(([by, result]) => `${by * result} ÷ ${by}`))}`;
  },
  squares(card) {
    const sums = withCommas(card.known.filter(([a, b]) => a === b).map(product));
    return sums ? say("You know {sums}!", { sums }) : say("Get a square right on two days to earn its star!");
  },
  hits(card) {
    // Translators: A hit is a right answer, which hits a Zombie.
    const hits = plural("{count} hit", "{count} hits", card.hits);
    // Translators: {hits} is a phrase such as 12 hits.
    return plural("{hits} in {count} day.", "{hits} in {count} days.", card.days, { hits });
  },
  mistakes({ mistakes: [first] }) {
    return first ? say("Watch for: {mistake}.", { mistake: first[0] }) : say("Watch for: nothing yet.");
  },
  times({ bests }) {
    const latest = bests.slice(-2).map((best) => best.join(" "));
    const times = latest.join(sayAs("between things", "; "));
    return times ? say("Best times: {times}.", { times }) : say("Best times: none yet.");
  },
};

export function scoresOf(card: ResultsCard): [string, number | string][] {
  return [
    [say("Hits"), say("{at} of {of}", { at: card.hits, of: card.asked })],
    // Translators: A fact is one sum of the times tables, such as 7 × 8.
    [say("Facts known"), card.known.length],
    // Translators: A fact is one sum of the times tables, such as 7 × 8.
    [say("Facts used"), card.used.length],
    [say("Games"), card.games],
  ];
}
