import { count, words as shared } from "../../shared/words";

export const words = {
  ...shared,
  scene: (number: number, title: string) => `Scene ${number}: ${title}`,
  less: (name: string) => `Make ${name} smaller`,
  more: (name: string) => `Make ${name} bigger`,
  numbers: { n: "the number", a: "the first number", b: "the second number" },
  grow: {
    title: "Make a square",
    row: (n: number) => `Here is a row of ${count(n, "dot")}.`,
    ask: (n: number) => `Now ${count(n, "row")} of ${n}. How many dots?`,
    tell: (n: number) => `${count(n * n, "dot")}, in the shape of a square!`,
    name: (n: number) => `Power up means squaring. We say “${n} squared”.`,
  },
  double: {
    title: "Double or square?",
    ask: (n: number) => `Is doubling ${n} the same as squaring ${n}?`,
    double: (n: number) => `Doubling makes 2 rows of ${n}.`,
    square: (n: number) =>
      n === 2
        ? "With 2 they match, by luck! Try another number."
        : `Squaring makes ${count(n, "row")} of ${n}. It is not the same!`,
  },
  diagonal: {
    title: "Squares in the grid",
    gaps: "Some numbers are missing. What kind are they?",
    ask: (n: number) => `What is ${n} × ${n}?`,
    tell: (n: number) => `${n} × ${n} = ${n * n}. What about the others?`,
    all: "The square numbers lie on the diagonal!",
  },
  power_down: {
    title: "Power down",
    pile: (dots: number) => `Can ${count(dots, "dot")} make a square?`,
    ask: "Yes! How long is its side?",
    tell: "Power down is the square root. It finds the side.",
    leftOver: (dots: number) => `No! Some are left over. ${dots} is not a square number.`,
    between: (n: number) => `between ${n} and ${n + 1}`,
  },
  turn: {
    title: "A powerful turn",
    roll: "You roll 12, 6, 3 and 4. Can you hit all three?",
    powerUp: (n: number) => `Power up the ${n}. What is ${n} squared?`,
    hit: (strength: number) => `That hits Zombie ${strength}!`,
    stuck: "3² and 4² both miss. What if we add first?",
    all: "Three Zombies in one turn!",
  },
  questions: {
    title: "Three questions",
    set: (n: number) => `Set ${String.fromCharCode(64 + n)}`,
    square: (n: number) => `Question 1. What is ${n} squared?`,
    squared: (n: number) => `${count(n, "row")} of ${n} ${n === 1 ? "makes" : "make"} ${n * n}.`,
    root: (n: number) => `Question 2. Which number Powers up to ${n * n}?`,
    rooted: (n: number) => `${n} does. It is the square root of ${n * n}.`,
    claim: "Question 3. Is this Zombie right?",
    doubled: (n: number) => `No, it doubled! ${n} squared is ${n} × ${n}.`,
  },
  odd_numbers: {
    title: "Older: odd numbers",
    start: (n: number) => `Here is ${n}². How can it grow into the next square?`,
    ask: "Add a row, a column and a corner. How many dots?",
    tell: (n: number) => `${n} + ${n} + 1 = ${2 * n + 1}, an odd number.`,
    all: "Each square is the last one plus the next odd number.",
  },
  square_of_sum: {
    title: "Older: add, then square",
    ask: "Are these two the same?",
    apart: "Square each one, then add.",
    together: "Add first, then square. That is more!",
    missing: "Fit the small squares inside. What is missing?",
    rectangles: (a: number, b: number) => `Two rectangles are missing. Each is ${a} × ${b}.`,
  },
};
