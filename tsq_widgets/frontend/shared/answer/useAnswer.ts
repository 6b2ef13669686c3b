import type { Tell } from "../hooks/useTold";
import { withOwnMarks } from "../language/notation";
import { type Piece, type Power, SIGNS, type Sign } from "./pieces";
import type { Table } from "./table";
import { useTapping } from "./useTapping";
import { useTyping } from "./useTyping";

export type Answer = ReturnType<typeof useAnswer>;

/** Lets the dice and sign keys build an answer by tapping, or add to one that is being typed. */
export function useAnswer(table: Table, tell: Tell) {
  const typing = useTyping(table);
  const tapping = useTapping(table, tell);
  const typed = typing.text !== "";
  const caretInBox = () => typing.box.current?.matches(":focus") && !tapping.chosen;
  return {
    table,
    typing,
    tapping,
    typed,
    type(text: string) {
      typing.setText(text);
      tapping.clear();
    },
    tapPiece(piece: Piece) {
      if (typed && !typing.missed()) return typing.insert(piece.value);
      typing.setText("");
      tapping.tapPiece(piece);
    },
    tapSign: (sign: Sign) => (typed ? typing.insert(withOwnMarks(SIGNS[sign])) : tapping.tapSign(sign)),
    tapPower(power: Power) {
      if (typed || (power === "down" && caretInBox())) typing.insert(power === "up" ? "²" : "√");
      else tapping.tapPower(power);
    },
    attack: () => (typed ? typing.attack() : tapping.attack()),
  };
}
