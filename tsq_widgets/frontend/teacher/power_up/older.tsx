// The scenes for older pupils.
import { say } from "../../shared/language/sentences";
import { Dot, Dots, type Tone } from "../../shared/parts/Dots";
import { type Beat, beside, fit, type Line, type Scene } from "./stage";

export const oddNumbers: Scene = {
  // Translators: This is the title of a scene for older pupils.
  title: () => say("Older: odd numbers"),
  numbers: ["n"],
  beats({ n }) {
    const [side, odd] = [n + 1, 2 * n + 1];
    const { gap, x, y } = fit(side, 100);
    // A dot's ring is the square that first holds it.
    const dots = (toneOf: (ring: number) => Tone | null) =>
      Array.from({ length: side * side }, (_, at) => {
        const [across, down] = [at % side, Math.floor(at / side)];
        const tone = toneOf(Math.max(across, down));
        return tone && <Dot key={at} x={x + across * gap} y={y + down * gap} {...{ gap, tone }} />;
      });
    const edged = (tone: Tone | null) => dots((ring) => (ring < n ? "blue" : tone));
    const odds = Array.from({ length: side }, (_, at) => 2 * at + 1);
    const sum = (side > 5 ? [1, 3, 5, "…", odd] : odds).join(" + ");
    const known = beside(`${n}² = ${n * n}`, 62, "blue");
    return [
      {
        caption: say("Here is {n}². How can it grow into the next square?", { n }),
        art: edged(null),
        lines: [known],
      },
      {
        caption: say("Add a row, a column and a corner. How many dots?"),
        art: edged("hollow"),
        lines: [known, beside(`${n * n} + ? = ${side}²`, 112)],
      },
      {
        // Translators: The blank is such as 4 + 4 + 1 = 9.
        caption: say("{sum}, an odd number.", { sum: `${n} + ${n} + 1 = ${odd}` }),
        art: edged("orange"),
        lines: [known, beside(`${n * n} + ${odd} = ${side * side}`, 112)],
      },
      {
        caption: say("Each square is the last one plus the next odd number."),
        art: dots((ring) => ((n - ring) % 2 ? "blue" : "orange")),
        lines: [beside(sum, 66), beside(`= ${side * side} = ${side}²`, 108)],
      },
    ];
  },
};

export const squareOfSum: Scene = {
  // Translators: This is the title of a scene for older pupils.
  title: () => say("Older: add, then square"),
  numbers: ["a", "b"],
  beats({ a, b }) {
    const [apart, together] = [a * a + b * b, (a + b) ** 2];
    const { gap, x, y } = fit(a + b, 300, 62, 118);
    const beat = (caption: string, step: number): Beat => {
      const left = step < 3 ? x - 200 : x;
      const lines: Line[] = [
        { text: `${a}² + ${b}² = ${step > 0 ? apart : "?"}`, x: 100, y: 149, size: 22, tone: "blue" },
        { text: `(${a} + ${b})² = ${step > 1 ? together : "?"}`, x: 300, y: 149, size: 22 },
      ];
      const sum = `${apart} + ${a * b} + ${a * b} = ${together}`;
      const tone = step === 4 ? "orange" : "hollow";
      return {
        caption,
        lines: step === 4 ? [...lines, { text: sum, x: 112, y: 72, size: 20, tone: "orange" }] : lines,
        art: (
          <>
            <g>{step === 2 && <Dots {...{ gap, x, y }} across={a + b} down={a + b} tone="hollow" />}</g>
            <g>
              {step > 2 && <Dots {...{ gap, y, tone }} x={x + a * gap} across={b} down={a} />}
              {step > 2 && <Dots {...{ gap, x, tone }} y={y + a * gap} across={a} down={b} />}
            </g>
            <g>
              {step > 0 && <Dots {...{ gap, y }} x={left} across={a} down={a} />}
              {step > 0 && <Dots gap={gap} x={left + a * gap} y={y + a * gap} across={b} down={b} />}
            </g>
          </>
        ),
      };
    };
    return [
      say("Are these two the same?"),
      say("Square each one, then add."),
      say("Add first, then square. That is more!"),
      say("Fit the small squares inside. What is missing?"),
      say("Two rectangles are missing. Each is {a} × {b}.", { a, b }),
    ].map(beat);
  },
};
