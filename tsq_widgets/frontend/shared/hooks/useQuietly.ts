import { useEffect, useRef } from "preact/hooks";
import type { PrepareToPlot } from "../protocol";
import type { Ask } from "../shell/link";

// Matplotlib is slow, and a next answer would have to wait behind it.
const QUIET_MS = 1000;
const STIRRINGS = ["keydown", "input", "pointerdown"];

/**
 * Asks once the element is in sight: at once when `chosen` changes and, when `changed` does, after a second in
 * which nothing on the page is typed or tapped.
 */
export function useQuietly<Box extends Element>(
  link: { ask: Ask<PrepareToPlot, boolean> },
  ask: () => void,
  changed: unknown,
  chosen: unknown,
) {
  const box = useRef<Box>(null);
  const before = useRef(chosen);
  useEffect(() => {
    const wait = before.current === chosen ? QUIET_MS : 0;
    before.current = chosen;
    let timer = 0;
    let waits = 0;
    let inSight = false;
    const startWaiting = () => {
      clearTimeout(timer);
      const mine = ++waits;
      if (!inSight) return;
      timer = setTimeout(async () => {
        let ready: boolean | null = false;
        while (ready === false && mine === waits) ready = await link.ask({ type: "prepare" }, true);
        if (mine !== waits) return;
        stop();
        ask();
      }, wait);
    };
    const observer = new IntersectionObserver((seen) => {
      inSight = !!seen.at(-1)?.isIntersecting;
      startWaiting();
    });
    const stop = () => {
      clearTimeout(timer);
      waits++;
      observer.disconnect();
      for (const each of STIRRINGS) document.removeEventListener(each, startWaiting, true);
    };
    if (box.current) observer.observe(box.current);
    for (const each of STIRRINGS) document.addEventListener(each, startWaiting, true);
    return stop;
  }, [changed, chosen]);
  return box;
}
