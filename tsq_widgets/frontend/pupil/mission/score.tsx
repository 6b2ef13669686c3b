import { plural, say } from "../../shared/language/sentences";
import { Icon } from "../../shared/parts/Icon";
import type { MissionState, RoundView } from "../../shared/protocol";

const CHEERED_EVERY = 5;

export const starsOf = ({ outcomes }: MissionState) => outcomes.filter((each) => each === "star").length;

/** Returns the place in the mission of the question that is showing, counted from 0. */
export const placeOf = ({ outcomes }: MissionState, round: RoundView) =>
  outcomes.length - Number(round.answered);

export const isBossSaved = ({ outcomes, zombies, shields }: MissionState) =>
  outcomes.slice(zombies).filter((each) => each !== "away").length === shields;

/** Returns the news, if any, that the latest star brings. */
export function bannerOf(mission: MissionState): string | false {
  const { run, goal, best_before } = mission;
  if (starsOf(mission) === goal) return say("Goal reached!");
  // A best that was still running when the mission began is not news.
  if (run === best_before + 1 && run <= mission.outcomes.length && best_before > 1) return say("New best!");
  // Translators: This counts right answers.
  return run % CHEERED_EVERY === 0 && say("{run} in a row!", { run });
}

export function Cup() {
  return (
    <svg class="cup" viewBox="0 0 24 24" aria-hidden="true">
      <path fill="none" d="M6 5H2q0 7 6 7m10-7h4q0 7-6 7" />
      <path d="M6 2h12v7q0 5-4.500 6v3H17v4H7v-4h3.500v-3Q6 14 6 9z" />
    </svg>
  );
}

export function Flame() {
  return (
    <svg class="flame" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 1q1 5 5 8 6 6 1 12-6 4-12 0-4-5 0-11l2 3q0-8 4-12" />
      <path d="M12 12q6 6 2 9-6 2-5-4z" />
    </svg>
  );
}

/** The stars so far on the way to the goal, and the run with the best that it could beat. */
export function Score({ mission }: { mission: MissionState }) {
  const { goal, run, best } = mission;
  const stars = starsOf(mission);
  const label = plural("{count} star. The goal is {goal}.", "{count} stars. The goal is {goal}.", stars, {
    goal,
  });
  return (
    <>
      <div class={stars >= goal ? "goal reached" : "goal"} role="img" aria-label={label}>
        <Icon name="star" />
        <b key={stars}>{stars}</b>
        <span class="meter">
          <i style={{ width: `${Math.min(100, (100 * stars) / goal)}%` }} />
        </span>
        <Cup />
        <span class="figure">
          {/* Translators: This stands over the number of stars that win the cup. Keep it very short. */}
          <small>{say("Goal")}</small> <b>{goal}</b>
        </span>
      </div>
      <p class={run ? "run alight" : "run"}>
        <Flame />
        <span class="figure">
          {/* Translators: This stands over the number of right answers in a row. Keep it very short. */}
          <small>{say("In a row")}</small> <b key={run}>{run}</b>
        </span>
        <span class="figure">
          {/* Translators: This stands over the longest run of right answers. Keep it very short. */}
          <small>{say("Best")}</small> <b>{best}</b>
        </span>
      </p>
    </>
  );
}
