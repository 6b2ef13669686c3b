// These are the names that pupils' screens and teachers' share.

import type { Silence } from "../shell/link";
import { say, sayAs, withCommas } from "./sentences";

/** Returns each level's name, and what it has. */
export function levels(): Record<string, [string, string]> {
  return {
    adding: [say("Adding"), "+ −"],
    tables: [say("Tables"), "+ − × ÷"],
    squares: [say("Squares"), "+ − × ÷ ² √"],
    // Translators: This names the level that follows the board game's printed rules.
    rulebook: [say("Rulebook"), say("every Zombie")],
  };
}

export function signNames() {
  return {
    "+": say("Plus"),
    "-": say("Minus"),
    "*": say("Times"),
    "/": say("Divide"),
  };
}

export function powerNames(): Record<"up" | "down", [string, string]> {
  return {
    // Translators: This is the game's name for squaring a number. Keep it very short.
    up: [
      say("Power up"),
      // Translators: This is small print on a key. Keep it very short.
      say("square ²"),
    ],
    // Translators: This is the game's name for taking a square root. Keep it very short.
    down: [
      say("Power down"),
      // Translators: This is small print on a key. Keep it very short.
      say("square root √"),
    ],
  };
}

export function silenceNotice(silence: NonNullable<Silence>): string {
  return silence === "slow"
    ? say("I'm waiting for the computer. If nothing happens, ask your teacher.")
    : say("The computer has stopped. Ask your teacher to start it again.");
}

/** A second factor of 0 is one that the pupil has to recall. */
export function zombieName(strength: number, pairs: [number, number][]): string {
  // Translators: {strength} is the Zombie's number.
  const name = say("Zombie {strength}", { strength });
  return withCommas([name, ...pairs.map(([a, b]) => `${a} × ${b || "?"}`)]);
}

export function dieName(face: number, used: boolean, free: boolean): string {
  return withCommas([
    // Translators: This names one of the dice by the number that it shows.
    say("Die {face}", { face }),
    // Translators: This is said of an extra die that costs nothing if it is left over.
    free && sayAs("a die", "free"),
    // Translators: This is said of a die that has been used in a sum.
    used && sayAs("a die", "used"),
  ]);
}

export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
