import { say } from "../language/sentences";
import { lessonWords } from "../words";

// "All squared" is clear only where nothing comes before the bracket: "3 + (n + 1)²" keeps its brackets.
const RAISED_BRACKET = /(^|\0|[^+−×÷] )\(([^()]+ [+−] [^()]+)\)([²³])/g;
// A voice would read the a of a sum as the word "a".
const LETTER_A = /\ba(?=[²³)]| [+−×÷=])|[+−×÷=] a\b(?! [a-z]{2})/g;

/** Returns a sentence with its algebra as a teacher says it. The voice reads plain sums by itself. */
export function algebraAloud(sentence: string): string {
  return sentence
    .replace(/([\d)²]|\b[b-z])\(/g, "$1 × (")
    .replace(RAISED_BRACKET, `$1$2, ${say("all")} $3,`)
    .replace(/,(?=[,.?!:\0]|$)/g, "")
    .replace(/([\d)²³]|\b[a-z])\/(?=[\d(√]|[a-z]\b)/gi, `$1 ${say("over")} `)
    .replace(/(√\w+)(?= [+−×÷])/g, "$1,")
    .replace(LETTER_A, (letter) => letter.toUpperCase())
    .replace(/./gu, (sign) => (sign in lessonWords.spoken ? ` ${lessonWords.spoken[sign]} ` : sign));
}
