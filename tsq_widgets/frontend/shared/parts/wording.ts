import { type ComponentChildren, createContext } from "preact";

/** Keeps each sum in a sentence on one line. */
export function unbroken(sentence: string): string {
  return sentence.replace(/([\d)²]|\d[a-z]+|\b[a-z]) ([+−×÷=·:]) /g, "$1\u00a0$2\u00a0");
}

export interface Wording {
  drawn(sentence: string): ComponentChildren;
  /** A null character stands wherever the voice should pause. */
  spoken(sentence: string): string;
}

/** Sentences are text, unless a screen that has an author's words provides another wording. */
export const Wording = createContext<Wording>({ drawn: unbroken, spoken: String });
