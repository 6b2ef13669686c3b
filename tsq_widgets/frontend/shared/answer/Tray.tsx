import { dieName } from "../language/names";
import { say } from "../language/sentences";
import { Button } from "../parts/Button";
import { Die } from "../parts/Die";
import type { DieView } from "../protocol";
import { ofDie, type Piece, SIGNS, same } from "./pieces";
import type { Answer } from "./useAnswer";

interface DieProps {
  die: DieView;
  lit: boolean;
  disabled?: boolean;
  keepsFocus?: boolean;
  onPress(): void;
}

export function DieButton({ die, lit, disabled, keepsFocus, onPress }: DieProps) {
  return (
    <Button
      class={`piece${die.used ? " used" : ""}${die.free ? " free" : ""}${die.of_tables ? " of-tables" : ""}`}
      label={dieName(die.face, die.used, die.free)}
      pressed={lit}
      disabled={disabled || die.used}
      {...{ keepsFocus, onPress }}
      repeats
    >
      <Die key={die.face} face={die.face} sides={die.sides} />
      {die.sides <= 6 && die.face <= 6 && <span class="numeral">{die.face}</span>}
    </Button>
  );
}

/** Shows the dice, with those that have been joined shown as the number that they make. */
export function Tray({ answer, disabled }: { answer: Answer; disabled: boolean }) {
  const { made, chosen, sign, asking } = answer.tapping;
  const isLit = (piece: Piece) => same(piece, chosen) || !!asking?.parts.some((part) => same(part, piece));
  return (
    <div class="tray">
      {answer.table.dice.map((die) => {
        const piece = made.find((each) => each.dice.includes(die.id)) ?? ofDie(die);
        if (Math.min(...piece.dice) !== die.id) return null;
        const onPress = () => answer.tapPiece(piece);
        const lit = isLit(piece) || answer.typing.lit.includes(die.id);
        return (
          <span class={answer.table.hinted.includes(die.id) ? "slot hinted" : "slot"} key={die.id}>
            {piece.sum ? (
              <Button
                class="piece made"
                label={say("Number {value}", { value: piece.value })}
                pressed={lit}
                {...{ onPress }}
                next
                repeats
              >
                <b key={piece.value}>{piece.value}</b>
                <small>{piece.sum}</small>
              </Button>
            ) : (
              <DieButton {...{ die, lit, disabled, onPress }} keepsFocus={answer.typed} />
            )}
            {sign && same(piece, chosen) && <span class="pending">{SIGNS[sign]}</span>}
          </span>
        );
      })}
    </div>
  );
}
