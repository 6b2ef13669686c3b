import { useLayoutEffect, useRef } from "preact/hooks";
import { useEvery } from "../hooks/useEvery";
import type { DeskView, PupilsProtocol } from "../protocol";
import type { LinkTo } from "../shell/link";
import { device } from "./device";
import { countOfLines, forgetPupil, giveRecord, keptIds } from "./store";
import { hearTabs, latestTurn, passOnTheTurn } from "./tabs";

const QUIET_MS = 1000;
const WAITING_MS = 3000;

/**
 * Keeps the kernel with whoever is at this browser. See activities/core/entrance.py. With `showsWork`, it
 * also takes in work as it is done in another tab.
 */
export function useFollowing(link: LinkTo<PupilsProtocol>, desk: DeskView, showsWork: boolean) {
  const { who = null, token } = desk.records[0] ?? {};
  const follows = desk.can_hand_over && desk.backs_up;
  const latest = useRef({ who, token });
  latest.current = { who, token };
  const follow = async () => {
    const found = await link.ask(
      { type: "follow_tabs", device: device(), kept: keptIds(), ...latestTurn() },
      true,
    );
    for (const id of found?.erased ?? []) forgetPupil(id);
    if (!found?.pupil_id || (await countOfLines(found.pupil_id)) <= found.count) return;
    if (latest.current.who?.pupil_id === found.pupil_id) await giveRecord(link, latest.current.who);
  };
  useLayoutEffect(() => {
    if (follows) passOnTheTurn(desk.asks_pictures ? null : who);
  }, [token, who?.pupil_id, who?.pupil]);
  // The teacher clears a pupil's pictures on their own page.
  useEvery(follows && desk.door?.step === "waiting" ? WAITING_MS : null, follow);
  useLayoutEffect(() => {
    if (!follows) return;
    follow();
    let timer = 0;
    const stopHearing = hearTabs(({ workOf }) => {
      if (!workOf) follow();
      else if (showsWork && workOf !== latest.current.token) {
        clearTimeout(timer);
        timer = setTimeout(follow, QUIET_MS);
      }
    });
    const woken = () => document.hidden || follow();
    addEventListener("visibilitychange", woken);
    return () => {
      stopHearing();
      clearTimeout(timer);
      removeEventListener("visibilitychange", woken);
    };
  }, [follows]);
}
