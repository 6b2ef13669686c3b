import { useRef } from "preact/hooks";
import { language } from "../language/language";

/** Counts the things that have been told. The same thing in another language is not a new one. */
export function useCount(text: string): number {
  const last = useRef({ text, code: language.code, count: 0 });
  const was = last.current;
  const count = was.count + Number(text !== was.text && language.code === was.code);
  last.current = { text, code: language.code, count };
  return count;
}
