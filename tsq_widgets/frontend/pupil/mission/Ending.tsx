import { useEffect } from "preact/hooks";
import { clockTime } from "../../shared/language/names";
import { plural, say, withCommas } from "../../shared/language/sentences";
import { PersonArt } from "../../shared/parts/art";
import { Button, Speak } from "../../shared/parts/Button";
import { Icon } from "../../shared/parts/Icon";
import type { GainsView, MissionState } from "../../shared/protocol";
import { playSound } from "../../shared/shell/sound";
import type { Link } from "./Asking";
import { bossOf, GiftArt } from "./bosses";
import { Cup, Flame, isBossSaved, starsOf } from "./score";

const MOST_PEOPLE = 4;
const NEAR_MISS = 3; // A pupil who was further from the goal is not told how far.

function raceNews({ race, outcomes, zombies }: MissionState): string | null {
  if (!race) return null;
  if (outcomes.slice(0, zombies).includes("away")) return say("Save every Zombie to set a best time.");
  const time = clockTime(race.seconds);
  return race.best === null || race.seconds < race.best
    ? say("Your best time yet: {time}!", { time })
    : say("Your time was {time}. Your best is {best}.", { time, best: clockTime(race.best) });
}

export function Ending({ mission, gains, link }: { mission: MissionState; gains: GainsView; link: Link }) {
  const { goal, run, best, outcomes, finished_before: turn } = mission;
  useEffect(() => playSound("win"), []);
  const [stars, boss] = [starsOf(mission), bossOf(turn)];
  const won = stars >= goal;
  const heading = won ? say("You won the cup!") : say("Mission done!");
  const score = say("{stars} of {all} right first time.", { stars, all: outcomes.length });
  const names = { boss: boss.name, gift: boss.giftName };
  const gift = boss.metBefore
    ? say("{boss} brought your street {gift} in a new colour!", names)
    : isBossSaved(mission)
      ? say("You saved {boss}! Your street gets {gift}.", names)
      : say("{boss} ran off, and left {gift} in your street.", names);
  const runs =
    best > mission.best_before
      ? say("Your new best: {run} in a row!", { run: best })
      : run > 1
        ? say("Your run of {run} will go on next time!", { run })
        : say("Your best is {best} in a row. Can you beat it?", { best });
  const missedBy =
    goal - stars > NEAR_MISS
      ? say("The goal was {goal}.", { goal })
      : plural("{count} more star would win the cup.", "{count} more stars would win the cup.", goal - stars);
  const cups = mission.cups_before
    ? plural("That makes {count} cup!", "That makes {count} cups!", mission.cups_before + 1)
    : say("It is your first cup!");
  const cup = won ? cups : missedBy;
  const time = raceNews(mission);
  const album =
    gains.people.length > 0 &&
    plural("{count} new person in your album!", "{count} new people in your album!", gains.people.length);
  const earned = withCommas(gains.badges.map((each) => each.name));
  const badges =
    gains.badges.length > 1
      ? say("New badges: {badges}", { badges: earned })
      : earned && say("New badge: {badge}", { badge: earned });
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
                <small>{withCommas(learnt.sums.map((sum) => sum.replaceAll(" ", "\u00a0")))}</small>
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
