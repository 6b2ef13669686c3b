import { useEffect } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { PersonArt } from "../../shared/parts/art";
import { Button, Speak } from "../../shared/parts/Button";
import { Icon } from "../../shared/parts/Icon";
import type { GainsView, MissionState } from "../../shared/protocol";
import { playSound } from "../../shared/shell/sound";
import type { Link } from "./Asking";
import { bossOf, GiftArt } from "./bosses";
import { Cup, Flame, isBossSaved, starsOf } from "./score";
import { words } from "./words";

const MOST_PEOPLE = 4;
const NEAR_MISS = 3; // A pupil who was further from the goal is not told how far.

function raceNews({ race, outcomes, zombies }: MissionState): string | null {
  if (!race) return null;
  if (outcomes.slice(0, zombies).includes("away")) return say("Save every Zombie to set a best time.");
  const time = words.time(race.seconds);
  return race.best === null || race.seconds < race.best
    ? say("Your best time yet: {time}!", { time })
    : say("Your time was {time}. Your best is {best}.", { time, best: words.time(race.best) });
}

export function Ending({ mission, gains, link }: { mission: MissionState; gains: GainsView; link: Link }) {
  const { goal, run, best, outcomes, finished_before: turn } = mission;
  useEffect(() => playSound("win"), []);
  const [stars, boss] = [starsOf(mission), bossOf(turn)];
  const won = stars >= goal;
  const heading = won ? say("You won the cup!") : say("Mission done!");
  const score = say("{stars} of {all} right first time.", { stars, all: outcomes.length });
  const gift = (boss.metBefore ? words.painted : isBossSaved(mission) ? words.gave : words.dropped)(
    boss.name,
    boss.giftName,
  );
  const runs =
    best > mission.best_before
      ? say("Your new best: {run} in a row!", { run: best })
      : run > 1
        ? say("Your run of {run} will go on next time!", { run })
        : say("Your best is {best} in a row. Can you beat it?", { best });
  const missedBy =
    goal - stars > NEAR_MISS ? say("The goal was {goal}.", { goal }) : words.short(goal - stars);
  const cup = won ? words.cups(mission.cups_before + 1) : missedBy;
  const time = raceNews(mission);
  const album = gains.people.length > 0 && words.inAlbum(gains.people.length);
  const badges = gains.badges.length > 0 && words.badges(gains.badges.map((each) => each.name));
  // There is room for only the best news of what was learnt.
  const [learnt] = gains.gains;
  return (
    <>
      <div class="ending" role="status">
        <div class={won ? "row result won" : "row result"}>
          {won ? <Cup /> : <Icon name="star" />}
          <div>
            <h2>{heading}</h2>
            <p>
              {score} {cup}
            </p>
          </div>
          <Speak text={[heading, score, cup, gift, time, best > 0 && runs, album || learnt?.text, badges]} />
        </div>
        <ul>
          <li>
            <GiftArt turn={turn} /> {gift}
          </li>
          {time && (
            <li>
              <Icon name="clock" /> {time}
            </li>
          )}
          {best > 0 && (
            <li>
              <Flame /> {runs}
            </li>
          )}
          {album && (
            <li>
              <span class="crowd">
                {gains.people.slice(0, MOST_PEOPLE).map((strength) => (
                  <PersonArt key={strength} strength={strength} />
                ))}
              </span>
              {album}
            </li>
          )}
          {learnt && !(time && album) && (
            <li>
              <Icon name="bulb" />
              <span>
                {learnt.text}{" "}
                <small>{learnt.sums.map((sum) => sum.replaceAll(" ", "\u00a0")).join(", ")}</small>
              </span>
            </li>
          )}
          {badges && (
            <li>
              <Icon name="shield" /> {badges}
            </li>
          )}
        </ul>
      </div>
      <div class="row after">
        {mission.may_race && (
          <Button icon="clock" onPress={() => link.act({ type: "again", race: true })}>
            {say("Race the clock")}
          </Button>
        )}
        <Button class="button go large" icon="play" onPress={() => link.act({ type: "again" })} next>
          {say("Play again")}
        </Button>
      </div>
    </>
  );
}
