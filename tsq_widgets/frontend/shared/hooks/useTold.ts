import { useState } from "preact/hooks";
import type { Told } from "../parts/Feedback";

/** What Python last said, unless the browser has said something since. */
export function useTold(state: {
  revision: number;
  feedback: Told | null;
}): [Told | null, (told: Told | null) => void] {
  const [own, setOwn] = useState<{ told: Told | null; revision: number } | null>(null);
  const told = own?.revision === state.revision ? own.told : state.feedback;
  return [told, (newer) => setOwn({ told: newer, revision: state.revision })];
}
