// The browser's database, for whatever can grow. docs/reference/file-formats.md lists its keys.
// It may be full or turned off. Nothing here throws: a read then finds nothing, and a write returns false.
import { createStore, get, promisifyRequest, type UseStore } from "idb-keyval";

const ours = createStore("tsq-widgets", "kept");

async function attempt<T>(fallback: T, act: (store: UseStore) => Promise<T>): Promise<T> {
  try {
    return await act(ours);
  } catch {
    return fallback;
  }
}

/** Makes all of the changes or none of them, and returns whether it made them. */
function write(change: (store: IDBObjectStore) => void): Promise<boolean> {
  return attempt(false, (use) =>
    use("readwrite", async (store) => {
      try {
        change(store);
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
      await promisifyRequest(store.transaction);
      return true;
    }),
  );
}

/** The values of one type, whose keys all start with one prefix. Its methods leave that prefix out. */
export class Shelf<T> {
  constructor(private readonly prefix: string) {}

  private range(start: string): IDBKeyRange {
    return IDBKeyRange.bound(this.prefix + start, `${this.prefix}${start}\uffff`);
  }

  get(key: string): Promise<T | undefined> {
    return attempt(undefined, (use) => get<T>(this.prefix + key, use));
  }

  /** Returns the keys that begin with `start`, in order, without reading their values. */
  keys(start = ""): Promise<string[]> {
    return attempt([], (use) => use("readonly", (store) => this.keysIn(store, start)));
  }

  /** Returns the keys that begin with `start`, in order, each with its value. */
  entries(start = ""): Promise<[string, T][]> {
    return attempt([], (use) =>
      use("readonly", async (store) => {
        const [keys, values] = await Promise.all([
          this.keysIn(store, start),
          promisifyRequest<T[]>(store.getAll(this.range(start))),
        ]);
        return keys.map((key, at): [string, T] => [key, values[at] as T]);
      }),
    );
  }

  private async keysIn(store: IDBObjectStore, start: string): Promise<string[]> {
    const keys = await promisifyRequest(store.getAllKeys(this.range(start)));
    return keys.map((key) => String(key).slice(this.prefix.length));
  }

  /** Deletes `without` and keeps `entries`, in one step. Returns whether the browser did so. */
  set(entries: [string, T][], without: string[] = []): Promise<boolean> {
    return write((store) => {
      for (const key of without) store.delete(this.prefix + key);
      for (const [key, value] of entries) store.put(value, this.prefix + key);
    });
  }

  /** Replaces a value with what `change` makes of it. No other tab can write in between. */
  update(key: string, change: (old: T | undefined) => T): Promise<boolean> {
    return write((store) => {
      const reading = store.get(this.prefix + key);
      reading.onsuccess = () => store.put(change(reading.result), this.prefix + key);
    });
  }

  /** Does as `set` does, but only if the value under `key` passes `test`. No other tab can write in between. */
  async setIf(
    key: string,
    test: (now: T | undefined) => boolean,
    entries: [string, T][],
    without: string[] = [],
  ): Promise<"done" | "overtaken" | "refused"> {
    let passed = false;
    const kept = await write((store) => {
      const reading = store.get(this.prefix + key);
      reading.onsuccess = () => {
        passed = test(reading.result);
        for (const each of passed ? without : []) store.delete(this.prefix + each);
        for (const [each, value] of passed ? entries : []) store.put(value, this.prefix + each);
      };
    });
    return !kept ? "refused" : passed ? "done" : "overtaken";
  }

  delete(keys: string[]): Promise<boolean> {
    return this.set([], keys);
  }

  /** Deletes every key that begins with `start`. */
  clear(start = ""): Promise<boolean> {
    return write((store) => store.delete(this.range(start)));
  }
}
