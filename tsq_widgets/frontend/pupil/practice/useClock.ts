import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PracticeProtocol, RoundView } from "../../shared/protocol";
import type { LinkTo } from "../../shared/shell/link";

/**
 * Times a question. The page keeps the time, so that it needs no connection, and Python remembers when any page
 * began, so that a reload does not start it again.
 */
export function useClock(link: LinkTo<PracticeProtocol>, { clock }: RoundView, startsItself: boolean) {
  const began = useRef<number | null>(null);
  const [, redraw] = useState({});
  const current = useRef(clock);
  const beginAt = (time: number | null) => {
    began.current = time;
    redraw({});
  };
  const follow = async (start: boolean) => {
    if (clock === null) return;
    if (start) beginAt(began.current ?? performance.now());
    const seconds = await link.ask({ type: "clock", clock, start }, true);
    if (seconds === null || current.current !== clock) return;
    beginAt(Math.min(began.current ?? Infinity, performance.now() - 1000 * seconds));
  };
  useLayoutEffect(() => {
    current.current = clock;
    beginAt(null);
    follow(startsItself);
  }, [clock]);
  return {
    began: began.current,
    start: () => follow(true),
    seconds: () => (began.current === null ? 0 : (performance.now() - began.current) / 1000),
  };
}
