import { stored } from "../shell/storage";

export const TEACHERS_LANGUAGE = "language";

/** Returns this browser's languages, the best first. JupyterLab's counts unless it is the usual English. */
export function wantedLanguages(): string[] {
  const ofTheHost = "tsqPage" in document.documentElement.dataset ? "" : document.documentElement.lang;
  return [stored(TEACHERS_LANGUAGE), ofTheHost.startsWith("en") ? "" : ofTheHost, ...navigator.languages]
    .filter(Boolean)
    .slice(0, 40);
}
