// How one tab tells the browser's others that someone has signed in, handed over, or done some work.

import type { KnownPupil } from "../protocol";
import { store, storedJson } from "../shell/storage";
import { randomId } from "./device";

const CHANNEL = "tsq-widgets/tabs";
// A tab that is asleep misses a message, so the latest turn is kept too.
const TURN = "turn";

export interface Turn {
  turn: string;
  who: KnownPupil | null;
}

export interface News {
  /** This is the token of the record that has more work. Without it, there is a new turn. */
  workOf?: string;
}

let expected = false;

/** Only a change that someone makes here is passed on. Otherwise a slow tab could undo a later one. */
export function expectATurn(): void {
  expected = true;
}

export function passOnTheTurn(who: KnownPupil | null): void {
  if (!expected) return;
  expected = false;
  store(TURN, JSON.stringify({ turn: randomId(), who }));
  tellTabs({});
}

export const latestTurn = () => storedJson<Turn>(TURN) ?? {};

export function tellTabs(news: News): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(news);
  channel.close();
}

/** Returns the function that stops listening. */
export function hearTabs(listener: (news: News) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => {
    if (!data.workOf) expected = false;
    listener(data);
  };
  // The message can arrive before this tab is able to read the turn that was stored.
  const stored = ({ key }: StorageEvent) => key?.endsWith(`/${TURN}`) && listener({});
  addEventListener("storage", stored);
  return () => {
    channel.close();
    removeEventListener("storage", stored);
  };
}
