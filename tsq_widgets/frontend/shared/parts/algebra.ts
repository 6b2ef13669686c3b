import { language } from "../language/language";
import { plainly } from "../language/notation";
import { sayAs } from "../language/sentences";

// "All squared" is clear only where nothing comes before the bracket: "3 + (n + 1)²" keeps its brackets.
const RAISED_BRACKET = /(^|\0|[^+−×÷] )\(([^()]+ [+−] [^()]+)\)([²³])/g;
// An English voice would read the a of a sum as the word "a".
const LETTER_A = /\ba(?=[²³)]| [+−×÷=])|[+−×÷=] a\b(?! [a-z]{2})/g;

/** Returns a sentence with its algebra as a teacher says it. The voice reads plain sums by itself. */
export function algebraAloud(sentence: string): string {
  const signs: Record<string, string> = {
    // Translators: A voice says this in place of the sign in 2³.
    "³": sayAs("aloud", "cubed"),
    // Translators: A voice says this in place of the sign in 2^5.
    "^": sayAs("aloud", "to the power of"),
    // Translators: A voice says this in place of the sign in ∛8.
    "∛": sayAs("aloud", "the cube root of"),
    // Translators: A voice says this in place of the sign in 1 ≠ 2.
    "≠": sayAs("aloud", "does not equal"),
    // Translators: A voice says this in place of the sign in 99 ≈ 100.
    "≈": sayAs("aloud", "is about"),
    // Translators: A voice says this in place of the sign in 1 < 2.
    "<": sayAs("aloud", "is less than"),
    // Translators: A voice says this in place of the sign in 2 > 1.
    ">": sayAs("aloud", "is more than"),
    // Translators: A voice says this in place of the sign in n ≤ 2.
    "≤": sayAs("aloud", "is at most"),
    // Translators: A voice says this in place of the sign in n ≥ 2.
    "≥": sayAs("aloud", "is at least"),
    // Translators: A voice says this in place of the sign in ±3.
    "±": sayAs("aloud", "plus or minus"),
    // Translators: A voice says this in place of the sign in 90°.
    "°": sayAs("aloud", "degrees"),
    // Translators: A voice says this for the gap in 7 × ? = 42.
    "□": sayAs("aloud", "what"),
    // Translators: A voice says this after the digit of a decimal that repeats for ever.
    "\u0307": sayAs("aloud", "recurring"),
  };
  // Translators: A voice reads (n + 1)² as n plus 1, all squared.
  const all = sayAs("aloud", "all");
  // Translators: A voice says this in place of the sign in 3/4.
  const over = sayAs("aloud", "over");
  return plainly(sentence)
    .replace(/([\d)²]|\b[b-z])\(/g, "$1 × (")
    .replace(RAISED_BRACKET, `$1$2, ${all} $3,`)
    .replace(/,(?=[,.?!:\0]|$)/g, "")
    .replace(/([\d)²³]|\b[a-z])\/(?=[\d(√]|[a-z]\b)/gi, `$1 ${over} `)
    .replace(/(√\w+)(?= [+−×÷])/g, "$1,")
    .replace(LETTER_A, (letter) => (language.code === "en" ? letter.toUpperCase() : letter))
    .replace(/./gu, (sign) => (sign in signs ? ` ${signs[sign]} ` : sign));
}
