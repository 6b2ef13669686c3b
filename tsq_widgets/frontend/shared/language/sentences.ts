// Babel extracts the English from each call of `say`, `sayAs` and `plural`. Call them while drawing, and never
// at the top of a file, since a page can change its language.

import { language } from "./language";
import { kept, written } from "./notation";

type Blanks = Record<string, string | number>;

function filled(wording: string, blanks: Blanks = {}): string {
  return written(wording.replace(/\{(\w+)\}/g, (_, name) => kept(String(blanks[name] ?? ""))));
}

export function say(english: string, blanks?: Blanks): string {
  return filled(language.in_browsers[english]?.[0] ?? english, blanks);
}

/** It is for English that has two meanings. The context tells a translator which. */
export function sayAs(context: string, english: string, blanks?: Blanks): string {
  return filled(language.in_browsers[`${context}\x04${english}`]?.[0] ?? english, blanks);
}

/** Returns the sentence in the form that the number needs. The number fills the blank `count`. */
export function plural(one: string, many: string, number: number, blanks?: Blanks): string {
  const size = Math.abs(Math.trunc(number));
  const form = language.in_browsers[one]?.[language.plurals[size < 200 ? size : 100 + (size % 100)] ?? 0];
  return filled(form ?? (number === 1 ? one : many), { count: number, ...blanks });
}

/** Returns names, numbers or phrases with the language's own comma between them. It leaves out any `false`. */
export function withCommas(things: (string | number | false)[]): string {
  const parts = things.flatMap((each) => (each === false ? [] : written(kept(String(each)))));
  // Translators: This stands between the things in a list. Keep the space.
  return parts.join(sayAs("between things", ", "));
}

export function labelled(name: string, text: string | number): string {
  // Translators: Only the punctuation may need to change.
  return say("{name}: {text}", { name, text });
}

/** Returns a day that Python wrote, such as 2026-03-02, with its weekday. */
export function dayName(day: string): string {
  return new Date(`${day}T12:00`).toLocaleDateString(language.code === "en" ? "en-GB" : language.code, {
    weekday: "short",
    day: "numeric",
    month: "short",
    numberingSystem: "latn",
  } as Intl.DateTimeFormatOptions);
}
