// How a language writes a sum, and how a sum or a name keeps its own direction inside a sentence.
// language/notation.py does the same for Python's sentences.
import { language } from "./language";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const MATHS = /^(?=.*[\d×÷+−=²√])(?:[a-z]{1,2}(?![a-z])|[-\d\s+−×÷=≠≈<>≤≥²³⁰-⁹¹ⁿ√^*/()[\]?□.,:;%…£$€])+$/s;
const SUM =
  /[(√−+×÷]*[\dA-Za-z?□](?:(?:[\dA-Za-z \u00a0+−×÷=≠≈<>≤≥²³⁰-⁹¹ⁿ√^*/()?□,%…-]|[.:](?=\d))*[\dA-Za-z²³⁰-⁹¹ⁿ)?□%…])?/g;

/** Returns whether the text has only numbers, signs and the letters of algebra. */
export function isMaths(text: string): boolean {
  return text.length <= 500 && MATHS.test(text);
}

/** Marks words that are finished or are someone's own, which `written` then leaves as they are. */
export function kept(text: string): string {
  // The marks are from a private part of Unicode, since the text may have marks of direction already.
  return /[\p{L}\u2066]/u.test(text) && !isMaths(text) ? `\ue002${text}\ue003` : text;
}

/** Returns text with the language's signs and marks, and with marks of direction where it needs them. */
export function written(text: string): string {
  return text
    .split(/\ue002([^\ue003]*)\ue003/)
    .map((part, at) => {
      const isRightToLeft = language.is_right_to_left;
      if (at % 2) return isRightToLeft || RIGHT_TO_LEFT.test(part) ? `\u2068${part}\u2069` : part;
      const local = withSigns(part);
      return isRightToLeft ? local.replace(SUM, leftToRight) : local;
    })
    .join("");
}

/** Returns a bare sum as the language writes it, and any other text as it is. */
export function asDrawn(text: string): string {
  if (!isMaths(text)) return text;
  // A lone sign or number has no order to keep.
  const hasOrder = language.is_right_to_left && !/^\s*(\S|\w+)\s*$/.test(text);
  return hasOrder ? `\u2066${withSigns(text)}\u2069` : withSigns(text);
}

/** The invisible joiner keeps a second rewriting from taking 1,250 for thousands. */
function withSigns(text: string): string {
  return text.replace(
    /[×÷]|(\d)(,(?=\d{3}(?!\d))|\.(?=(\d{3}(?!\d))?)(?=\d))/g,
    (found, digit, mark, three) => {
      if (mark === ",") return digit + language.thousands_mark;
      return withOwnMarks(found) + (three && language.decimal_mark === "," ? "\u2060" : "");
    },
  );
}

/** Returns keys, or what they have typed, with the language's signs and decimal mark. */
export function withOwnMarks(text: string): string {
  return text
    .replaceAll(".", language.decimal_mark)
    .replace(/\((−?\d+), (−?\d+)\)/g, language.decimal_mark === "," ? "($1; $2)" : "$&")
    .replaceAll("×", language.times)
    .replaceAll("÷", language.divide);
}

/** Returns a sentence or a bare sum in one form, to be measured, compared or spoken. Its signs are × and ÷. */
export function plainly(text: string): string {
  return withSigns(text.replace(/[\u2066-\u2069]/g, ""))
    .replaceAll("\u00a0", " ")
    .replaceAll(language.times, "×")
    .replace(/([\d)²³?□]) : (?=[\d(√−?□])/g, (all, end) => (language.divide === ":" ? `${end} ÷ ` : all));
}

/** Returns the style for a pupil's answer. Without the override, a sum in Arabic-Indic digits would turn round. */
export function directionOf(text: string): { direction?: string; unicodeBidi?: string } {
  if (RIGHT_TO_LEFT.test(text.replace(/\P{L}/gu, ""))) return { direction: "rtl", unicodeBidi: "isolate" };
  return text ? { direction: "ltr", unicodeBidi: "isolate-override" } : {};
}

/** A bracket with no partner in the sum belongs to the sentence. */
function leftToRight(text: string): string {
  const spare = text.split("(").length - text.split(")").length;
  const [, before, sum = "", after] =
    text.match(`^(\\({0,${Math.max(spare, 0)}})(.*?)(\\){0,${Math.max(-spare, 0)}})$`) ?? [];
  return /^\w+$/.test(sum) ? text : `${before}\u2066${sum}\u2069${after}`;
}
