import art from "../../../art/bosses.json";
import { plural, say } from "../../shared/language/sentences";
import type { Trophies } from "../../shared/protocol";
import { BossArt, bossOf, GiftArt } from "../mission/bosses";
import { Cup, Flame } from "../mission/score";

export const BOSSES = art.bosses.length;

export function Tally({ trophies: { cups, best } }: { trophies: Trophies }) {
  return best ? (
    <p class="tally">
      {cups > 0 && (
        <span>
          <Cup /> {plural("{count} cup", "{count} cups", cups)}
        </span>
      )}
      <span>
        {/* Translators: This counts right answers. */}
        <Flame /> {say("Best: {run} in a row", { run: best })}
      </span>
    </p>
  ) : null;
}

/** Each boss whom the pupil has met stands with their latest gift. The others are shadows. */
export function Bosses({ trophies: { missions } }: { trophies: Trophies }) {
  return (
    // Translators: A boss is the big Zombie at the end of a mission.
    <ul class="bosses" aria-label={say("Bosses")}>
      {art.bosses.map(({ id }, first) => {
        const times = Math.ceil((missions - first) / BOSSES);
        const { name, giftName } = bossOf(first);
        const turn = first + Math.max(times - 1, 0) * BOSSES;
        return times > 0 ? (
          <li
            key={id}
            class="met"
            aria-label={plural(
              "{boss}, with {gift}. Met {count} time",
              "{boss}, with {gift}. Met {count} times",
              times,
              { boss: name, gift: giftName },
            )}
          >
            <BossArt turn={turn} /> <GiftArt turn={turn} /> <small>{name}</small>
            {times > 1 && <b>{times}</b>}
          </li>
        ) : (
          <li key={id} aria-label={say("A boss that you have not met yet")}>
            <BossArt turn={turn} /> <small>?</small>
          </li>
        );
      })}
    </ul>
  );
}
