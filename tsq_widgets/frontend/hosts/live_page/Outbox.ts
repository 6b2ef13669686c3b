// Every request stays here until it is answered, and is sent again on each new socket. The server knows a
// request by its id, so none is made twice. See live/visits.py.

import { orElse } from "../../shared/shell/storage";

const MOST = 100;
const KEY = "tsq-widgets/unanswered";

export interface Letter {
  id: string;
  channel: string;
  /** The message, as it goes over the socket. */
  message: string;
  /** Whether it asks for a change. Otherwise it is a question, which can go without an answer. */
  changes: boolean;
}

export class Outbox {
  // The tab keeps its changes through a reload, which is what many pupils try when a connection drops.
  letters: Letter[] = orElse([], () => [...JSON.parse(sessionStorage.getItem(KEY) ?? "[]")]);

  /** `giveUp` is told of each letter that will never be answered. */
  constructor(private readonly giveUp: (letter: Letter) => void) {
    addEventListener("pagehide", () => {
      const changes = JSON.stringify(this.letters.filter((each) => each.changes));
      orElse(undefined, () => sessionStorage.setItem(KEY, changes));
    });
    orElse(undefined, () => sessionStorage.removeItem(KEY));
  }

  /** Returns whether there was room. The oldest question makes way if it must. */
  add(letter: Letter): boolean {
    const oldest = this.letters.find((each) => !each.changes);
    if (this.letters.length >= MOST) this.abandon((each) => each === oldest);
    return this.letters.length < MOST && this.letters.push(letter) > 0;
  }

  answered(id: string): void {
    this.letters = this.letters.filter((each) => each.id !== id);
  }

  abandon(which: (letter: Letter) => boolean): void {
    for (const letter of this.letters.filter(which)) {
      this.answered(letter.id);
      this.giveUp(letter);
    }
  }
}
