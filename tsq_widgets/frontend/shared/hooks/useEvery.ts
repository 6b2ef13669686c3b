import { useEffect } from "preact/hooks";

/** Asks now and then again, timed from the last reply so that a busy kernel gets no queue. */
export function useEvery(ms: number | null, ask: () => Promise<unknown>) {
  useEffect(() => {
    if (ms === null) return;
    let timer = 0;
    const again = (after: number) => {
      timer = setTimeout(async () => {
        if (!document.hidden) await ask();
        if (timer) again(ms);
      }, after);
    };
    again(0);
    return () => {
      clearTimeout(timer);
      timer = 0;
    };
  }, [ms]);
}
