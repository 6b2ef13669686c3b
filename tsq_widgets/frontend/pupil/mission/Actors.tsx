import { useEffect } from "preact/hooks";
import { plainly } from "../../shared/language/notation";
import { say } from "../../shared/language/sentences";
import { PersonArt, ZombieArt } from "../../shared/parts/art";
import { Confetti } from "../../shared/parts/Confetti";
import { Icon } from "../../shared/parts/Icon";
import type { KnownPupil, MissionState, RoundView } from "../../shared/protocol";
import { playSound } from "../../shared/shell/sound";
import { BossArt, Ray } from "./bosses";
import { faceOf, homeOf } from "./Street";
import { bannerOf, isBossSaved, placeOf } from "./score";

interface Props {
  mission: MissionState;
  round: RoundView;
  who: KnownPupil | null | undefined;
}

const RAINBOW_FROM = 5; // A run this long powers the ray up.

/** Everyone who stands in the road. */
export function Actors({ mission, round, who }: Props) {
  const { stage, outcomes, zombies, run } = mission;
  const place = placeOf(mission, round);
  const outcome = round.answered ? outcomes[place] : undefined;
  const hit = !!outcome && outcome !== "away";
  const banner = outcome === "star" && bannerOf(mission);
  useEffect(() => {
    if (banner) playSound("win");
  }, [!!banner, place]);
  return (
    <div class={run >= RAINBOW_FROM ? "actors charged" : "actors"}>
      {stage === "round" &&
        [2, 1].map(
          (back) =>
            place + back < zombies && (
              <div key={place + back} class="waiting" style={{ "--back": back }}>
                <ZombieArt strength={faceOf(mission, place + back)} />
              </div>
            ),
        )}
      {hit && <i key={`beam${place}`} class="beam" style={{ "--steps": mission.misses }} />}
      <div class={hit ? "hero firing" : "hero"}>
        <PersonArt strength={who?.picture ?? 1} />
        {stage !== "done" && <Ray />}
        {who && <bdi title={say("These answers are kept for {name}", { name: who.pupil })}>{who.pupil}</bdi>}
      </div>
      {stage === "round" ? (
        <div
          key={place}
          class={`walker ${outcome ?? ""}`}
          style={{ "--steps": mission.misses, ...homeOf(place) }}
        >
          <div class="body" key={mission.misses}>
            <ZombieArt strength={faceOf(mission, place)} />
            {hit && <PersonArt strength={faceOf(mission, place)} />}
          </div>
          <Says {...{ mission, place, outcome }} />
          <Placard {...{ mission, round }} />
        </div>
      ) : (
        <Boss {...{ mission, round, place, hit }} />
      )}
      {stage === "done" && (
        <div class="teaser">
          <BossArt turn={mission.finished_before + 1} />
          {/* Translators: The next boss says this. */}
          <span class="says">{say("I'm next…")}</span>
        </div>
      )}
      {banner && (
        <b class="banner" key={`banner${place}`}>
          {banner}
        </b>
      )}
      {banner && <Confetti />}
    </div>
  );
}

function Says({ mission, place, outcome }: { mission: MissionState; place: number; outcome?: string }) {
  const cheers = [
    // Translators: A Zombie who has turned back into a person says this. Keep it short.
    say("Thank you!"),
    // Translators: A Zombie who has turned back into a person says this. Keep it short.
    say("I'm me again!"),
    // Translators: A Zombie who has turned back into a person says this. Keep it short.
    say("Hooray!"),
    // Translators: A Zombie who has turned back into a person says this. Keep it short.
    say("My hero!"),
    // Translators: A Zombie who has turned back into a person says this. Keep it short.
    say("Phew!"),
    // Translators: A Zombie who has turned back into a person says this. Keep it short.
    say("No more brains!"),
    // Translators: A Zombie who has turned back into a person says this. Keep it short.
    say("Yippee!"),
  ];
  // Translators: A Zombie groans this.
  const groans = [
    say("Grrr…"),
    // Translators: A Zombie groans this.
    say("Uuurgh!"),
  ];
  const cheer = cheers[(mission.seed + place) % cheers.length];
  const said = outcome === "away" ? say("See you soon!") : outcome ? cheer : groans[mission.misses - 1];
  return said ? (
    <span key={said} class="says" aria-hidden="true">
      {said}
    </span>
  ) : null;
}

function Placard({ mission, round: { question } }: Omit<Props, "who">) {
  const text = question?.dice.length ? String(question.target) : (mission.worked ?? question?.sum ?? "");
  return (
    <b class="asked" style={{ "--letters": Math.max(plainly(text).length, 7) }}>
      {text}
    </b>
  );
}

function Boss({ mission, round, place, hit }: Omit<Props, "who"> & { place: number; hit: boolean }) {
  const { stage, outcomes, zombies, shields, finished_before: turn } = mission;
  const saved = isBossSaved(mission);
  if (stage === "done" && !saved) return null;
  return (
    <div class={`walker boss${saved ? " cured" : ""}`} style={{ "--steps": mission.misses }}>
      <div class={hit ? "body struck" : "body"} key={`${mission.misses}/${hit}`}>
        <BossArt turn={turn} saved={saved} />
      </div>
      {round.question && (
        <b key={place} class={hit ? "asked shield broken" : "asked shield"}>
          <span>{round.question.target}</span>
        </b>
      )}
      {!saved && (
        <span class="shields" aria-hidden="true">
          {Array.from({ length: shields }, (_, at) => (
            <i key={at} class={outcomes[zombies + at]}>
              <Icon name="shield" />
            </i>
          ))}
        </span>
      )}
    </div>
  );
}
