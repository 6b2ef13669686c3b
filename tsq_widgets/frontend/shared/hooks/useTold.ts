import { useState } from "preact/hooks";
import { language } from "../language/language";
import type { Told } from "../parts/Feedback";

type Telling<State> = Told | null | ((now: State) => Told | null | undefined);

/** A function is asked again at each drawing, so it follows a change of language. Finished words lapse then. */
export type Tell<State = unknown> = (told: Telling<State>) => void;

/** What Python last said, unless the browser has said something since. */
export function useTold<State extends { revision: number; feedback: Told | null }>(
  state: State,
): [Told | null, Tell<State>] {
  const [own, setOwn] = useState<{ told: Telling<State>; revision: number; code: string } | null>(null);
  let told = state.feedback;
  if (own?.revision === state.revision) {
    if (typeof own.told === "function") told = own.told(state) ?? null;
    else told = own.code === language.code ? own.told : null;
  }
  return [told, (newer) => setOwn({ told: newer, revision: state.revision, code: language.code })];
}
