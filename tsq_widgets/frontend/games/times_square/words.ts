import { count } from "../../shared/words";
import { words as shared } from "../board/words";

const named = (name: string | null, order: string) =>
  name ? `${name}, ${order}` : order.charAt(0).toUpperCase() + order.slice(1);

export const words = {
  ...shared,
  deck: "in the deck",
  graveyard: "Graveyard",

  withRobot: "Robot plays too",
  noTables: "No tables at this level. The Zombies go up to 20.",
  dice: "Dice",
  diceSet: (twelves: number) => count(twelves, "twelve-sided die", "twelve-sided dice"),
  tableDice: "Table dice",
  suggestTableDice: "Big tables are easier with table dice.",
  realDice: "We have real dice",
  help: "Help",
  tricky: "My tricky facts first",
  hints: "Hints",
  heroes: "Heroes",
  heroCount: (heroes: number) => count(heroes, "Hero", "Heroes"),
  wheels: "Targeting Wheels",
  fillIn: "Fill in results",

  rules: {
    hit: "Make a Zombie's number to hit it. Use each die once.",
    powers: "Power up is squaring. Power down is the square root.",
    wheel:
      "Multiply across the Wheel. Stuck? Tap a Zombie, then Show me. A square middle means a square number.",
  },

  yourDice: "Your dice",
  endTurn: "End turn",
  rollDice: (name: string | null) => named(name, "roll the dice!"),
  throwDice: (name: string | null) => named(name, "throw your dice, and give me their numbers."),
  makeAny: "Can your dice make a Zombie's number?",
  tryTableDice: "Try multiplying the pink dice.",
  hiding: "Zombie, hiding",
  openWheel: "Show me its whole Wheel",
  tableDie: ["One pink die has", "The other has"],
  allUsed: "You used every die! End your turn.",
  review: "A better turn?",
  pointing: {
    roll: "Tap Roll.",
    ringed: "Tap a die with a ring round it.",
    dice: "Tap a die.",
    signs: "Now tap a sign.",
    partner: "Now tap another die.",
    keypad: "Tap your answer, then OK.",
    attack: "Tap Attack!",
    end: "Pick another Zombie, or tap End turn.",
  },
  reveal: (cards: number) => `Turn over ${count(cards, "card")}. Which Hero is safest?`,
  pickOne: "Pick one of the cards that are lit up.",
  inForce: (event: { name: string; now: boolean }) =>
    `${event.name}${event.now ? " this turn" : ": next roll"}`,
  safe: "No Hero can be Outnumbered now!",
  whose: (hero: string, transformed: boolean) => (transformed ? `, the ${hero}` : `, by the ${hero}`),
  faceDown: (hero: string) => `Face-down card by the ${hero}`,
  siege: (hero: { name: string; state: string; revealed?: number }, alarmed: boolean | undefined) =>
    hero.state === "fled"
      ? `${hero.name}, fled`
      : `${hero.name}, ${hero.revealed} of 6 revealed${alarmed ? ", in danger" : ""}`,
  fled: (hero: string) => `The ${hero} ran away`,
  covered: (item: string) => `${item}, covered`,
  call: (hero: string) => `Call the ${hero}`,
  pick: {
    turn: "",
    hero: "Pick a Hero below.",
    die: "Tap a die.",
    dice: "Tap the dice.",
    zombie: "Tap a Zombie.",
  },
  pickTo: "Now pick its new number.",
  pickSplit: "Now pick the two dice that it becomes.",
  split: (face: number, to: number) => `${to} + ${face - to}`,
  useTo: (to?: number | string | null) => (to ? `Make it ${to}` : "Use it"),

  nextTime: "Good try! Using more dice keeps the Heroes safe.",
  plot: ({ title, counts }: { title: string; counts: number[] }) => `${title} by turn: ${counts.join(", ")}`,
};
