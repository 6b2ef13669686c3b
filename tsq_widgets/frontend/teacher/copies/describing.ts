// How a browser's copy of a class is described to its teacher.

import { language } from "../../shared/language/language";
import { plural, say } from "../../shared/language/sentences";
import type { BrowsersCopy } from "./Keeper";

export function dayAndTime(at: number): string {
  return new Date(at).toLocaleString(language.code === "en" ? "en-GB" : language.code, {
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
    numberingSystem: "latn",
  });
}

export function detailsOf(kept: BrowsersCopy): string {
  if ("key" in kept) return say("From an earlier version");
  const when = dayAndTime(kept.changedAt);
  // Translators: The blank is the day and time when a copy of the class last changed.
  return plural("{count} pupil, {when}", "{count} pupils, {when}", kept.pupils, { when });
}

export function carryOnWith({ name }: BrowsersCopy): string {
  return name ? say("Carry on with {name}", { name }) : say("Carry on with your class");
}
