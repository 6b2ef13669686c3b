import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { PersonArt } from "../../shared/parts/art";
import type { MissionState } from "../../shared/protocol";
import { Gifts } from "./bosses";

const HOUSES = [0, 1, 2, 3, 4];
const ROOFS = ["l38-22 38 22", "v-9h76v9", "l12-16h52l12 16", "q38-34 76 0", "v-8h76v8"];
// The people fill the top floor first, where nobody in the road can hide them.
const WINDOWS = [
  ...HOUSES.flatMap((house) => [9, 41].map((x) => [house * 79 + 4 + x, 76])),
  ...HOUSES.map((house) => [house * 79 + 13, 124]),
];
const STAR = "m0-7 2 4.600 5 .4-3.800 3.400 1.200 4.900L0 3.700l-4.400 2.600 1.200-4.900L-7-2l5-.4z";

/** Returns the Strength whose face the Zombie at this place in the queue has. It says nothing of the answer. */
export const faceOf = ({ seed }: MissionState, place: number) => 1 + ((seed + place * 53) % 997);

/** Returns the middle of the window where this Zombie lives, as CSS for the way home. */
export function homeOf(place: number) {
  const [x = 0, y = 0] = WINDOWS[place] ?? [];
  return { "--home-x": `${(x + 13) / 10}em`, "--home-y": `${(y + 30) / 10}em` };
}

/** The pupil's street, with everyone whom they have saved at a window. Its children stand in the road. */
export function Street({ mission, children }: { mission: MissionState; children: ComponentChildren }) {
  const { street, outcomes, stage, finished_before } = mission;
  const done = stage === "done";
  const scenery = useMemo(
    () => (
      <svg class="scenery" viewBox="0 0 400 300" aria-hidden="true">
        <path class="moon" d="M314 22a15 15 0 1 0 14 22 13 13 0 0 1-14-22" />
        {Array.from({ length: 40 }, (_, at) => (
          <circle
            key={at}
            class="twinkle"
            cx={((at * 137) % 560) - 80}
            cy={((at * 53) % 150) - 95}
            r={0.6 + (at % 3) * 0.3}
          />
        ))}
        {[-3, -2, -1, ...HOUSES, 5, 6, 7].map((house) => (
          <g
            key={house}
            class={HOUSES.includes(house) ? "house" : "house far"}
            style={`--hue:${255 + street * 41 + (((house + 5) * 2) % 5) * 42}`}
            transform={`translate(${house * 79 + 4})`}
          >
            <path class="roof" d={`M0 70${ROOFS[(house + 5) % 5]}z`} />
            <path class="wall" d="M0 70h76v104H0z" />
            <path class="front-door" d="M44 174v-32a11 11 0 0 1 22 0v32z" />
          </g>
        ))}
        <path class="pavement" d="M-600 174h1600v17H-600z" />
        <path class="tarmac" d="M-600 191h1600v400H-600z" />
        <path class="lines" d="M-600 252h1600" />
        {WINDOWS.map(([x, y], place) => (
          <g key={place} class={`window ${outcomes[place] ?? ""}`} transform={`translate(${x} ${y})`}>
            <rect width="26" height="30" rx="3" />
            <path d="M13 0v30M0 15h26" />
            {(outcomes[place] ?? "away") !== "away" && (
              <g class="tenant">
                <rect width="26" height="30" rx="3" />
                <svg y="0" width="26" height="30" aria-hidden="true">
                  <PersonArt strength={faceOf(mission, place)} />
                </svg>
                {outcomes[place] === "star" && <path d={STAR} transform="translate(13 33) scale(.85)" />}
              </g>
            )}
          </g>
        ))}
        <Gifts missions={finished_before + Number(done)} lastIsNew={done} />
      </svg>
    ),
    [mission.seed, street, outcomes.length, done],
  );
  return (
    <div class={`view ${stage}`}>
      <div class="stage">
        {scenery}
        {children}
      </div>
    </div>
  );
}
