import { say } from "../../shared/language/sentences";
import type { Square } from "./state";

export const signed = (number: number) => String(number).replace("-", "−");

export function coordinates([x, y]: Square): string {
  // Translators: This is a square's place on the map. Keep its direction; use a semicolon if decimals have a comma.
  return say("({x}, {y})", { x: signed(x), y: signed(y) });
}
