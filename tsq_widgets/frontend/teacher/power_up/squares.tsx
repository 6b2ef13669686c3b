// The scenes that say what squaring is.
import { plural, say } from "../../shared/language/sentences";
import { Dot, Dots } from "../../shared/parts/Dots";
import { type Beat, beside, fit, type Scene } from "./stage";

const TABLE = Array.from({ length: 12 }, (_, at) => at + 1);

export const grow: Scene = {
  title: () => say("Make a square"),
  numbers: ["n"],
  beats({ n }) {
    const rows = (down: number) => <Dots {...fit(n, 100)} across={n} down={down} />;
    const product = `${n} × ${n} = ${n * n}`;
    return [
      { caption: plural("Here is a row of {count} dot.", "Here is a row of {count} dots.", n), art: rows(1) },
      {
        caption: plural(
          "Now {count} row of {count}. How many dots?",
          "Now {count} rows of {count}. How many dots?",
          n,
        ),
        art: rows(n),
        lines: [beside(`${n} × ${n} = ?`)],
      },
      {
        caption: plural(
          "{count} dot, in the shape of a square!",
          "{count} dots, in the shape of a square!",
          n * n,
        ),
        art: rows(n),
        lines: [beside(product)],
      },
      {
        // Translators: Power up is the game's name for squaring a number.
        caption: say("Power up means squaring. We say “{n} squared”.", { n }),
        art: rows(n),
        lines: [beside(product, 62), { ...beside(`${n}² = ${n * n}`, 116, "blue"), size: 38 }],
      },
    ];
  },
};

export const double: Scene = {
  title: () => say("Double or square?"),
  numbers: ["n"],
  beats({ n }) {
    const { gap, x, y } = fit(Math.max(n, 2), 100, 62, 118);
    const beat = (caption: string, shown: number): Beat => ({
      caption,
      art: (
        <>
          <Dots {...{ gap, x, y }} across={n} down={shown > 0 ? 2 : 1} tone="orange" />
          <Dots {...{ gap, y }} x={x + 200} across={n} down={shown > 1 ? n : 1} />
        </>
      ),
      lines: [
        { text: `${n} × 2 = ${shown > 0 ? n * 2 : "?"}`, x: 100, y: 149, tone: "orange" },
        { text: `${n}² = ${shown > 1 ? n * n : "?"}`, x: 300, y: 149, tone: "blue" },
      ],
    });
    return [
      beat(say("Is doubling {n} the same as squaring {n}?", { n }), 0),
      beat(say("Doubling makes 2 rows of {n}.", { n }), 1),
      beat(
        n === 2
          ? say("With 2 they match, by luck! Try another number.")
          : plural(
              "Squaring makes {count} row of {count}. It is not the same!",
              "Squaring makes {count} rows of {count}. It is not the same!",
              n,
            ),
        2,
      ),
    ];
  },
};

export const diagonal: Scene = {
  title: () => say("Squares in the grid"),
  numbers: ["n"],
  beats: ({ n }) => [
    { caption: say("Some numbers are missing. What kind are they?"), art: <Grid lit={0} shown={[]} /> },
    { caption: say("What is {n} × {n}?", { n }), art: <Grid lit={n} shown={[]} /> },
    {
      // Translators: The blank is such as 7 × 7 = 49. The others are the other gaps in a grid.
      caption: say("{sum}. What about the others?", { sum: `${n} × ${n} = ${n * n}` }),
      art: <Grid lit={n} shown={[n]} />,
    },
    { caption: say("The square numbers lie on the diagonal!"), art: <Grid lit={0} shown={TABLE} /> },
  ],
};

function Grid({ lit, shown }: { lit: number; shown: number[] }) {
  const cell = (row: number, column: number) => {
    const [heading, square] = [row * column === 0, row === column];
    const leads = Math.max(row, column) === lit;
    const text = heading ? row + column || "×" : square && !shown.includes(row) ? "?" : row * column;
    return (
      <g
        key={`${row},${column}`}
        class={`cell ${heading ? "heading" : square ? "square" : ""}${lit && leads ? " lit" : ""}`}
      >
        <rect x={5 + column * 30} y={row * 12} width="29.4" height="11.5" rx="2" />
        <text x={19.7 + column * 30} y={row * 12 + 9.5} font-size="10.5">
          {text}
        </text>
      </g>
    );
  };
  return <g>{[0, ...TABLE].flatMap((row) => [0, ...TABLE].map((column) => cell(row, column)))}</g>;
}

export const powerDown: Scene = {
  // Translators: This is the game's name for taking a square root.
  title: () => say("Power down"),
  numbers: ["n"],
  dials: { n: (n) => String(n * n) },
  beats({ n }) {
    // Neighbouring squares are at least three apart, so this is never one.
    const [square, other] = [n * n, n * n + 2];
    const { gap, x, y } = fit(n + 1, 100);
    const wide = n + Math.max(2, Math.ceil(n * 0.6));
    const dots = (count: number, placed: boolean, side = false) => (
      <g key={count}>
        {Array.from({ length: count }, (_, at) => {
          const heaped = {
            x: 200 + ((at % wide) - Math.min(wide, count) / 2 + (Math.floor(at / wide) % 2) / 2) * gap,
            y: y + (Math.floor(at / wide) + 0.5) * gap,
          };
          const inPlace =
            at < square
              ? { x: x + (at % n) * gap, y: y + Math.floor(at / n) * gap }
              : { x: x + n * gap, y: y + (at - square) * gap };
          const tone = placed && at >= square ? "hollow" : side && at < n ? "orange" : "blue";
          return <Dot key={at} {...(placed ? inPlace : heaped)} gap={gap} tone={tone} />;
        })}
      </g>
    );
    const pile = (count: number) =>
      plural("Can {count} dot make a square?", "Can {count} dots make a square?", count);
    // Translators: It stands below a square root that is not whole. Keep it short.
    const between = say("between {low} and {high}", { low: n, high: n + 1 });
    return [
      { caption: pile(square), art: dots(square, false) },
      {
        caption: say("Yes! How long is its side?"),
        art: dots(square, true),
        lines: [beside(`√${square} = ?`)],
      },
      {
        caption: say("Power down is the square root. It finds the side."),
        art: dots(square, true, true),
        lines: [beside(`√${square} = ${n}`, 88, "orange")],
      },
      { caption: pile(other), art: dots(other, false) },
      {
        caption: say("No! Some are left over. {number} is not a square number.", { number: other }),
        art: dots(other, true),
        lines: [beside(`√${other}`, 68), beside(between, 104, "orange", 20)],
      },
    ];
  },
};
