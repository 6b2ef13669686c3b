import { words as shared } from "../board/words";
import { count } from "../words";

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
  suggestTwelves: "Big tables are easier with two 12-sided dice.",
  realDice: "We have real dice",
  help: "Help",
  tricky: "My tricky facts first",
  hints: "Hints",
  heroes: "Heroes",
  heroCount: (heroes: number) => `${heroes} Heroes`,
  relapse: "A turn with no hit turns a Hero back",
  noEvents: "No Events",
  hard: "Hard",
  wholeDeck: "Whole deck",
  wheels: "Targeting Wheels",
  fillIn: "Fill in results",

  rules: {
    roll: {
      invasion: "Roll four dice. Clear every Zombie to win!",
      transformation: "Roll four dice. Save all four Heroes, and clear every Zombie!",
      outnumbered: "Roll four dice. Clear the whole deck before every Hero runs away!",
    },
    reveal: "Each die you don't use turns a card over. With six Zombies showing, a Hero runs away.",
    hit: "Make a Zombie's number to hit it. Use each die once.",
    cost: "Each die you don't use brings one more Zombie.",
    gentle: "A die that you don't use costs nothing.",
    powers: "Power up is squaring. Power down is the square root.",
    wheel: "Multiply across the Wheel. A square middle means a square number.",
    helps: {
      invasion: "Each Item works once. Keep it, and it takes a minute off your time.",
      transformation: "Hit a Hero's number to save them. Then the Hero and their Item can each help once.",
      outnumbered: "Tap a Hero or an Item for help. Each works once.",
    },
  },

  yourDice: "Your dice",
  endTurn: "End turn",
  rollDice: (name: string | null) => named(name, "roll the dice!"),
  throwDice: (name: string | null) => named(name, "throw your dice, and give me their numbers."),
  pickZombie: "Pick a Zombie. Can your dice make its number?",
  allUsed: "You used every die! End your turn.",
  noRoom: "No room for more Zombies",
  noneLeft: "Every die used!",
  cost: (dice: number, zombies: number) =>
    `${count(dice, "die", "dice")} left: ${zombies ? count(zombies, "more Zombie") : "no new Zombies"}`,
  revealCost: (dice: number, cards: number) =>
    `${count(dice, "die", "dice")} left: ${cards ? `turn over ${count(cards, "card")}` : "no cards turn over"}`,
  relapseCost: (zombies: number) => `No hit: a Hero turns back${zombies ? `, and ${zombies} more come` : ""}`,
  review: "A better turn?",
  pointing: {
    roll: "Tap Roll.",
    zombie: "Tap it to take aim.",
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
  call: (hero: string) => `Call the ${hero}`,
  pick: {
    turn: "",
    hero: "Pick a Hero below.",
    die: "Tap a die.",
    dice: "Tap the dice.",
    zombie: "Tap a Zombie.",
  },
  useTo: (to: number | undefined) => (to === undefined ? "Use it" : `Make it ${to}`),

  nextTime: "Good try! Using more dice keeps the Heroes safe.",
  won: {
    invasion: "You cleared Times Square!",
    transformation: "You saved all four Heroes!",
    outnumbered: "You beat every Zombie!",
  },
  lost: "The Heroes all ran away!",
  heroesStanding: "Heroes still here",
  zombiesHit: "Zombies hit",
  bonus: (items: number) => `Bonus for ${count(items, "Item")} kept`,
  finalTime: "Final time",
  itemsKept: "Items kept",
  plot: (counts: number[]) => `Zombies left by turn: ${counts.join(", ")}`,
};
