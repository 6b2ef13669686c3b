// The words that every widget shares. Each widget's own are in the words.ts of its folder.

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

/** For a day that Python wrote, such as 2026-03-02. */
export function dayName(day: string): string {
  return new Date(`${day}T12:00`).toLocaleDateString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
}

export const words = {
  speak: "Read it to me",
  spoken: {
    "²": "squared",
    "√": "the square root of",
    "×": "times",
    "÷": "divided by",
    "+": "plus",
    "−": "minus",
    "=": "equals",
    "(": "open bracket,",
    ")": ", close bracket",
    "…": "and so on",
  } as Record<string, string>,
  makesWhat: "equals what?",
  over: "over",
  blank: "what",
  showMe: "Show me",
  showLess: "Hide",
  hint: "Hint",
  rung: (rung: number, rungs: number) => `Hint ${rung} of ${rungs}`,
  makeNumber: (strength: number) => `Make ${strength} with your dice.`,
  level: "Level",
  levels: {
    adding: ["Adding", "+ −"],
    tables: ["Tables", "+ − × ÷"],
    squares: ["Squares", "+ − × ÷ ² √"],
    rulebook: ["Rulebook", "every Zombie"],
  } as Record<string, [string, string]>,
  tables: "Tables",
  table: (table: number) => `${table} times table`,
  back: "Back",
  next: "Next",
  mute: "Mute",
  bond: (strength: number, [a, b]: [number, number]) => `Zombie ${strength}, ${a} + ${b}`,
  fullScreen: "Full screen",
  silence: {
    slow: "I'm waiting for the computer. If nothing happens, ask your teacher.",
    stopped: "The computer has stopped. Ask your teacher to start it again.",
  },
  saveNow: "Press Save to keep your game.",
  zombie: (strength: number, pairs: [number, number][]) =>
    [`Zombie ${strength}`, ...pairs.map(([a, b]) => `${a} × ${b || "?"}`)].join(", "),
  iRead: "I read:",
  die: (face: number, used: boolean, free: boolean) =>
    `Die ${face}${free ? ", free" : ""}${used ? ", used" : ""}`,
  number: (value: string) => `Number ${value}`,
  signs: { "+": "Plus", "-": "Minus", "*": "Times", "/": "Divide" },
  powers: { up: ["Power up", "square ²"], down: ["Power down", "square root √"] },
  keypadKeys: { "−": "Negative", "/": "Fraction line", ".": "Decimal point", r: "Remainder" } as Record<
    string,
    string
  >,
  workItOut: "Work it out, and give your answer as one number.",
  yourAnswer: "Your answer",
  orType: "or type it here",
  attack: "Attack",
  keepGoing: "Keep going",
  takeApart: "Take apart",
  cancel: "Cancel",
  erase: "Rub out",
  ok: "OK",
  build: "Tap a die, a sign, then another die.",
  dieFirst: "Tap a die first.",
  whatIs: (sum: string) => (sum.includes("?") ? "What is the missing number?" : `What is ${sum}?`),
  made: (sum: string, value: string) => `${sum} = ${value}. Attack with it, or keep going!`,
  noWholeRoot: (value: string) => `${value} is not a square number. Try another way!`,
};

// Only a lesson has these, so they stand apart and a board's bundle leaves them out.
export const lessonWords = {
  missingPicture: "This picture cannot be shown here.",
  all: "all",
  spoken: {
    "³": "cubed",
    "^": "to the power of",
    "∛": "the cube root of",
    "≠": "does not equal",
    "≈": "is about",
    "<": "is less than",
    ">": "is more than",
    "≤": "is at most",
    "≥": "is at least",
    "±": "plus or minus",
    "°": "degrees",
    "□": "what",
    "\u0307": "recurring",
  } as Record<string, string>,
};
