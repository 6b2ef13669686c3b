import { count } from "../../shared/words";
import { words as shared } from "../board/words";

const signed = (number: number) => String(number).replace("-", "−");
const at = ([x, y]: [number, number]) => `(${signed(x)}, ${signed(y)})`;

export const words = {
  ...shared,
  signed,
  tilesLeft: "tiles left",
  game: "Game",
  robotPlays: (seat: number) => `A robot plays seat ${seat}`,
  extras: "Extras",
  mathsFights: "Maths fights",
  hiddenHands: "Hide each player's cards",
  youngestFirst: "Put the youngest player first.",
  buddies: (pairs: string[]) => `Buddies: ${pairs.join("; ")}.`,
  pair: (a: string, b: string) => `${a} and ${b}`,

  town: "The town",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  placeAt: (square: [number, number]) => `Place at ${at(square)}`,
  square: (square: [number, number], things: string[]) => [`Square ${at(square)}`, ...things].join(", "),
  steps: (steps: number) => count(steps, "step"),
  things: { zombies: "Zombie", brains: "Brain", pows: "POW" },
  helicopter: "Helicopter",
  whereAll: (pawns: { name: string; square: [number, number] | null }[]) =>
    pawns
      .map(({ name, square }) => (square ? `${name} is at ${at(square)}.` : `${name} has escaped.`))
      .join(" "),
  pawn: (pawn: { name: string; brains: number; pows: number; cards: number }, extras: string[]) =>
    [
      pawn.name,
      count(pawn.brains, "Brain"),
      count(pawn.pows, "POW"),
      count(pawn.cards, "card"),
      ...extras,
    ].join(", "),
  robot: "robot",
  escaped: "Escaped!",
  team: (team: number) => `Team ${String.fromCharCode(65 + team)}`,
  toGo: (steps: number) => `${count(steps, "step")} to the helicopter`,
  waitingOn: (card: { name: string; does: string }) => `${card.name}: ${card.does}`,

  turnIt: "Turn it",
  layIt: "Lay it",
  doItForMe: "Do it for me",
  stop: "Stop here",
  done: "Done",
  giveUp: "Give up",
  continue: "Continue",
  speakUp: "Wait! I have a card",
  waiting: "Waiting for everyone to decide…",
  how: {
    shamble: "Tap a Zombie, then where it goes.",
    card: "Tap one of your cards.",
    window: "Tap a card, or Continue to keep it.",
    halted: "Tap your name to see your cards.",
  } as Record<string, string>,
  playIt: "Play it",
  playOn: (name: string) => `Play it on ${name}`,
  cardOf: (card: string, name: string) => `${card}, ${name}'s card`,
  noCards: (name: string) => `${name} has no cards.`,
  robotsCards: (name: string, cards: number) => `${name} holds ${count(cards, "card")}.`,
  passTo: (name: string) => `Pass to ${name}, then tap to look`,
  hideCards: "Hide my cards",
  almostNone: "almost 0",
  thisFight: "this fight",
  nextAtBest: "next, at best",
  nextFight: "next fight",
  mathsRisk: "One try. A miss costs nothing.",
  inWords: ([top, bottom]: [string, string]) =>
    top === "0" ? "none" : bottom === "1" ? "certain" : `${top} in ${bottom}`,

  nextTime: "Good try! Going round a Zombie can be safer than fighting it.",
  plot: (journeys: { name: string; steps: number[]; tokens: number[] }[], toHelipad: boolean) =>
    journeys
      .map(
        ({ name, steps, tokens }) =>
          `${name}: steps from ${toHelipad ? "the Helipad" : "Town Square"} by turn, ${steps.join(", ")}; tokens, ${tokens.join(", ")}.`,
      )
      .join(" "),
};
