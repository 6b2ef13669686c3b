// An answer that is built by tapping is made of pieces, which are dice and the numbers made from them.
import type { DieView } from "../protocol";

export interface Piece {
  value: string;
  /** The ids of the dice in it. */
  dice: number[];
  /** The sum that made the piece from its parts. A die has no sum and no parts. */
  sum: string;
  parts: Piece[];
  /** The value was lit, so the pupil did not give it. */
  unasked?: boolean;
}

export const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };
export type Sign = keyof typeof SIGNS;
export type Power = "up" | "down";

export function ofDie(die: DieView): Piece {
  return { value: String(die.face), dice: [die.id], sum: "", parts: [] };
}

export function same(a: Piece | null, b: Piece | null): boolean {
  return a !== null && b !== null && a.dice[0] === b.dice[0];
}

function operand({ value }: Piece): string {
  return /^\d+$/.test(value) ? value : `(${value})`;
}

/** Returns a new piece whose value is still to be given. */
export function joined(first: Piece, sign: Sign, second: Piece): Piece {
  const sum = `${operand(first)} ${SIGNS[sign]} ${operand(second)}`;
  return { value: "", dice: [...first.dice, ...second.dice], sum, parts: [first, second] };
}

export function powered(piece: Piece, power: Power): Piece {
  const sum = power === "up" ? `${operand(piece)}²` : `√${operand(piece)}`;
  return { value: "", dice: piece.dice, sum, parts: [piece] };
}

function steps(piece: Piece): string[] {
  if (!piece.sum) return [];
  return [...piece.parts.flatMap(steps), piece.value ? `${piece.sum} = ${piece.value}` : piece.sum];
}

/** Returns the piece as a pupil would have typed it. */
export function written(piece: Piece): string {
  return steps(piece.unasked ? { ...piece, value: "" } : piece).join(", ") || piece.value;
}

/** Returns the pieces that these dice can still make. Of two equal dice, a hit may have taken either. */
export function reseated(pieces: Piece[], dice: DieView[]): Piece[] {
  let left = dice.filter((die) => !die.used);
  const seat = (piece: Piece): Piece | null => {
    if (piece.sum) {
      const parts = piece.parts.map(seat).filter((part) => part !== null);
      return parts.length < piece.parts.length
        ? null
        : { ...piece, parts, dice: parts.flatMap((p) => p.dice) };
    }
    const die = left.find((each) => String(each.face) === piece.value);
    left = left.filter((each) => each !== die);
    return die ? ofDie(die) : null;
  };
  return pieces.map(seat).filter((piece) => piece !== null);
}

/** Returns the ids of unused dice with these faces. */
export function diceShowing(faces: number[], dice: DieView[]): number[] {
  const ids: number[] = [];
  for (const face of faces) {
    const die = dice.find((each) => !each.used && each.face === face && !ids.includes(each.id));
    if (die) ids.push(die.id);
  }
  return ids;
}
