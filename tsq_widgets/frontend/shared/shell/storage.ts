// The browser's storage, which may be full or turned off. docs/reference/file-formats.md lists its keys.

const OURS = "tsq-widgets/";

export function orElse<T>(fallback: T, act: () => T): T {
  try {
    return act();
  } catch {
    return fallback;
  }
}

/** What follows the prefix, in each key that has it. */
export function storedUnder(prefix: string): string[] {
  return orElse([], () => Object.keys(localStorage))
    .filter((key) => key.startsWith(OURS + prefix))
    .map((key) => key.slice(OURS.length + prefix.length));
}

export function stored(key: string): string {
  return orElse(null, () => localStorage.getItem(OURS + key)) ?? "";
}

export function storedJson<T>(key: string): Partial<T> | null {
  return orElse(null, () => JSON.parse(stored(key)));
}

/** Returns whether it was kept. */
export function store(key: string, text: string): boolean {
  return orElse(false, () => {
    localStorage.setItem(OURS + key, text);
    return true;
  });
}

export function forget(key: string): void {
  orElse(undefined, () => localStorage.removeItem(OURS + key));
}
