import { useRef, useState } from "preact/hooks";
import { useOnChange } from "../hooks/useOnChange";
import type { Tell } from "../hooks/useTold";
import { say } from "../language/sentences";
import { prompt } from "../parts/Feedback";
import { whatIs } from "./Keypad";
import { joined, type Piece, type Power, powered, reseated, type Sign, same, written } from "./pieces";
import type { Table } from "./table";

interface Draft {
  made: Piece[];
  chosen: Piece | null;
  sign: Sign | null;
  /** The piece whose value the keypad is asking for. */
  asking: Piece | null;
  /** Whether the last digit of that value gives it, with no need for OK. */
  long?: boolean;
}

const EMPTY: Draft = { made: [], chosen: null, sign: null, asking: null };

// This knows every language's signs and digits. A hyphen between letters is part of a number's name.
const A_SUM = /.[−+*×÷^=;؛(·⋅:]|[²√]|\P{L}-|.-(?!\p{L})|\p{Nd}\s*[xх]\s*\p{Nd}/u;

export type Tapping = ReturnType<typeof useTapping>;

/**
 * Builds an answer from taps on a die, a sign, a die and the result. Python judges each step, so nothing here
 * works a sum out.
 */
export function useTapping(table: Table, tell: Tell) {
  const [draft, setDraft] = useState(EMPTY);
  const sent = useRef<Piece | null>(null);
  const dice = JSON.stringify([table.dice, table.hits]);
  const latestDice = useRef(dice);
  useOnChange(dice, () => {
    latestDice.current = dice;
    setDraft(({ made }) => {
      const kept = made.filter((piece) => piece !== sent.current);
      return { ...EMPTY, made: reseated(kept, table.dice) };
    });
  });

  const change = (changes: Partial<Draft>) => setDraft((old) => ({ ...old, ...changes }));
  const look = async (piece: Piece) => {
    const seen = await table.preview(written(piece));
    return latestDice.current === dice ? seen : null;
  };
  const send = (piece: Piece | null) => {
    sent.current = piece;
    table.attack(piece ? written(piece) : "");
  };
  const keep = (piece: Piece, attacking?: boolean) => {
    setDraft(({ made }) => {
      const others = made.filter((each) => !piece.parts.some((part) => same(part, each)));
      return { ...EMPTY, made: [...others, piece], chosen: piece };
    });
    if (attacking) send(piece);
    else
      tell(() =>
        prompt(
          say("{sum} = {value}. Attack with it, or keep going!", { sum: piece.sum, value: piece.value }),
        ),
      );
  };
  const begin = async (piece: Piece) => {
    const seen = await look(piece);
    if (!seen) return;
    change({ sign: null });
    if (seen.status !== "hit") tell({ ...seen.feedback, marked: null });
    else if (seen.value === null)
      tell(() =>
        prompt(
          say("{value} is not a square number. Try another way!", { value: piece.parts[0]?.value ?? "" }),
        ),
      );
    else if (table.lit?.includes(+seen.value)) keep({ ...piece, value: seen.value, unasked: true });
    else if (table.fillIn) keep({ ...piece, value: seen.value });
    else {
      change({ asking: piece, long: /^\d{3}$/.test(seen.value) });
      tell(() => prompt(whatIs(piece.sum)));
    }
  };
  const withChosen = (then: (chosen: Piece) => void) =>
    draft.chosen ? then(draft.chosen) : tell(() => prompt(say("Tap a die first.")));

  return {
    ...draft,
    tapPiece(piece: Piece) {
      const { chosen, sign } = draft;
      if (!chosen || !sign) change({ chosen: same(piece, chosen) ? null : piece, asking: null });
      else if (!same(piece, chosen)) begin(joined(chosen, sign, piece));
      else if (sign === "*" && table.powers) begin(powered(piece, "up"));
      else change({ chosen: null, sign: null });
    },
    tapSign: (sign: Sign) => withChosen(() => change({ sign: sign === draft.sign ? null : sign })),
    tapPower: (power: Power) => withChosen((chosen) => begin(powered(chosen, power))),
    takeApart() {
      const { chosen, made } = draft;
      const parts = chosen?.parts.filter((part) => part.sum) ?? [];
      setDraft({ ...EMPTY, made: [...made.filter((each) => !same(each, chosen)), ...parts] });
    },
    async giveResult(value: string, goingOn?: boolean) {
      // The result goes into the written answer, where a sum would pass for the next step of the working.
      if (A_SUM.test(value.trim()))
        return tell(() => prompt(say("Work it out, and give your answer as one number.")));
      const piece = draft.asking && { ...draft.asking, value };
      const seen = piece && (await look(piece));
      if (!piece || !seen) return;
      const hits = !goingOn && table.targets?.includes(Number(seen.value));
      if (seen.status === "hit") keep({ ...piece, value: seen.value ?? value }, hits);
      // A wrong result is an answer like any other: it is explained, and listeners hear of it.
      else if (seen.status === "miss") table.attack(written(piece));
      else tell({ ...seen.feedback, marked: null });
    },
    stopAsking() {
      change({ asking: null });
      tell(() => prompt(say("Tap a die, a sign, then another die.")));
    },
    attack: () => send(draft.chosen ?? draft.made.at(-1) ?? null),
    clear: () => setDraft(EMPTY),
  };
}
