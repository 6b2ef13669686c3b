// The scenes that say what squaring is.
import { say } from "../../shared/language/sentences";
import { Dot, Dots } from "../../shared/parts/Dots";
import { type Beat, beside, fit, type Line, type Scene } from "./stage";
import { words } from "./words";

const TABLE = Array.from({ length: 12 }, (_, at) => at + 1);

export const grow: Scene = {
  title: say("Make a square"),
  numbers: ["n"],
  beats({ n }) {
    const rows = (down: number) => <Dots {...fit(n, 100)} across={n} down={down} />;
    const product = `${n} × ${n} = ${n * n}`;
    return [
      { say: words.grow.row(n), art: rows(1) },
      { say: words.grow.ask(n), art: rows(n), lines: [beside(`${n} × ${n} = ?`)] },
      { say: words.grow.tell(n), art: rows(n), lines: [beside(product)] },
      {
        say: say("Power up means squaring. We say “{n} squared”.", { n }),
        art: rows(n),
        lines: [beside(product, 62), { ...beside(`${n}² = ${n * n}`, 116, "blue"), size: 38 }],
      },
    ];
  },
};

export const double: Scene = {
  title: say("Double or square?"),
  numbers: ["n"],
  beats({ n }) {
    const { gap, x, y } = fit(Math.max(n, 2), 100, 62, 118);
    const beat = (say: string, shown: number): Beat => ({
      say,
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
      beat(words.double.square(n), 2),
    ];
  },
};

export const diagonal: Scene = {
  title: say("Squares in the grid"),
  numbers: ["n"],
  beats: ({ n }) => [
    { say: say("Some numbers are missing. What kind are they?"), art: <Grid lit={0} shown={[]} /> },
    { say: say("What is {n} × {n}?", { n }), art: <Grid lit={n} shown={[]} /> },
    { say: words.diagonal.tell(n), art: <Grid lit={n} shown={[n]} /> },
    { say: say("The square numbers lie on the diagonal!"), art: <Grid lit={0} shown={TABLE} /> },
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
  title: say("Power down"),
  numbers: ["n"],
  dials: { n: (n) => String(n * n) },
  beats({ n }) {
    const say = words.power_down;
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
    const between: Line[] = [beside(`√${other}`, 68), { ...beside(say.between(n), 104, "orange"), size: 20 }];
    return [
      { say: say.pile(square), art: dots(square, false) },
      { say: say.ask, art: dots(square, true), lines: [beside(`√${square} = ?`)] },
      { say: say.tell, art: dots(square, true, true), lines: [beside(`√${square} = ${n}`, 88, "orange")] },
      { say: say.pile(other), art: dots(other, false) },
      { say: say.leftOver(other), art: dots(other, true), lines: between },
    ];
  },
};
