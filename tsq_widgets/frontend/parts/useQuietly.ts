import { useEffect, useRef } from "preact/hooks";

// Matplotlib is slow, and a next answer would have to wait behind it.
const QUIET_MS = 1000;

/** Asks once the element is in sight: a quiet second after `changed` changes, or at once when `chosen` does. */
export function useQuietly<Box extends Element>(ask: () => void, changed: unknown, chosen: unknown) {
  const box = useRef<Box>(null);
  const before = useRef(chosen);
  useEffect(() => {
    const wait = before.current === chosen ? QUIET_MS : 0;
    before.current = chosen;
    let timer = 0;
    const observer = new IntersectionObserver((seen) => {
      clearTimeout(timer);
      if (!seen.at(-1)?.isIntersecting) return;
      timer = setTimeout(() => {
        observer.disconnect();
        ask();
      }, wait);
    });
    if (box.current) observer.observe(box.current);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [changed, chosen]);
  return box;
}
