import { say, withCommas } from "../../shared/language/sentences";
import { PersonArt, Shapes, ZombieArt } from "../../shared/parts/art";
import { Icon } from "../../shared/parts/Icon";
import type { CityView, StreetView } from "../../shared/protocol";
import { BossArt, bossOf, Gifts } from "../mission/bosses";
import { LANDMARKS } from "./landmarks";
import { BOSSES } from "./Trophies";

const PANES = 12; // Each house has this many windows.
const WALKERS = [34, 84, 134, 226, 276, 326];

export const hueOf = (at: number) => `--hue:${(255 + at * 41) % 360}`;

export function streetName(street: StreetView): string {
  return [
    street.name,
    // Translators: This counts the facts that the pupil knows.
    street.total > 0 && say("{known} of {total} known", { known: street.known, total: street.total }),
    // Translators: The pupil has learnt all that this street teaches.
    street.state === "cleared" && say("Cleared!"),
    street.here && say("You are here"),
  ]
    .filter(Boolean)
    .join(". ");
}

/** All that matters is inside the view box. The skyline and the road run on, to fill a wide screen. */
export function StreetScene({
  city,
  street,
  withBoss,
}: {
  city: CityView;
  street: StreetView;
  withBoss?: boolean;
}) {
  const at = city.streets.indexOf(street);
  const gifts = street.here ? city.trophies.missions : 0;
  const names = Array.from({ length: Math.min(gifts, BOSSES) }, (_, turn) => bossOf(turn).giftName);
  return (
    <svg
      viewBox="0 -32 400 228"
      preserveAspectRatio="xMidYMax meet"
      style={hueOf(at)}
      role="img"
      aria-label={
        gifts
          ? // Translators: {gifts} is a list, such as a cat, a flag.
            say("{street}. It has {gifts}", { street: streetName(street), gifts: withCommas(names) })
          : streetName(street)
      }
    >
      <Sky />
      {withBoss && (
        <g class="looming">
          <svg x="262" y="-52" width="126" height="154" aria-hidden="true">
            <BossArt turn={city.trophies.missions} />
          </svg>
        </g>
      )}
      <Houses street={street} places={[8, 76, 262, 330]} ground={140} />
      <g transform="translate(137 14) scale(1.260)">
        <Shapes shapes={LANDMARKS[street.id] ?? []} />
      </g>
      <path class="pavement" d="M-900 140h2200v22H-900z" />
      <path class="roadway" d="M-900 162h2200v40H-900z" />
      <g transform="translate(0 -30)">
        <Gifts missions={gifts} />
      </g>
      {WALKERS.map((x, place) => (
        <g key={x} class={x < 200 ? "on-the-left" : "on-the-right"}>
          <Walker
            strength={at * WALKERS.length + place + 3}
            saved={place < savedOf(street, WALKERS.length)}
            x={x}
            y={146}
          />
        </g>
      ))}
    </svg>
  );
}

export function StreetSign({ street, named }: { street: StreetView; named?: boolean }) {
  return (
    <p class="street-sign" aria-hidden="true">
      <b>
        {named ? street.name : street.sign} {street.state === "cleared" && <Icon name="tick" />}
      </b>
      <Meter street={street} />
    </p>
  );
}

export function Meter({ street: { known, begun, total } }: { street: StreetView }) {
  return total ? (
    <span
      class="meter"
      style={`--known:${(100 * known) / total}%;--begun:${(100 * (known + begun)) / total}%`}
    />
  ) : null;
}

/** The street's Zombies turn into people as it is learnt. */
export function savedOf({ state, known, total }: StreetView, walkers: number): number {
  return state === "cleared" || !total ? walkers : Math.floor((walkers * known) / total);
}

export function Walker({
  strength,
  saved,
  ...where
}: {
  strength: number;
  saved: boolean;
  x: number;
  y: number;
}) {
  const Art = saved ? PersonArt : ZombieArt;
  return (
    <svg {...where} width="40" height="49" aria-hidden="true">
      <Art strength={strength} />
    </svg>
  );
}

function Sky() {
  const towers = Array.from({ length: 50 }, (_, at) => `V${34 + ((at * 37) % 61)}h44`);
  const stars = Array.from(
    { length: 70 },
    (_, at) => `M${((at * 173) % 1100) - 350} ${((at * 47) % 280) - 240}h.1`,
  );
  return (
    <>
      <path class="starlight" d={stars.join("")} />
      <path class="moon" d="M108-8a15 15 0 1 0 17 21A14 14 0 0 1 108-8z" />
      <path class="skyline" d={`M-900 140${towers.join("")}V140z`} />
      {[-332, -264, -196, -128, -60, 398, 466, 534, 602, 670].map((x, at) => (
        <g key={x} class="far" transform={`translate(${x} 140)`}>
          <path d={at % 2 ? "M0 0v-52l31-18 31 18V0z" : "M0 0v-66h62V0z"} />
          <path d="M10-44h12v13H10zm30 0h12v13H40zM24 0v-20h14V0z" />
        </g>
      ))}
    </>
  );
}

/** A window glows for what is half learnt, and lights up for what is known. */
export function Houses(props: { street: StreetView; places: number[]; ground: number }) {
  const { street, places, ground } = props;
  const windows = places.length * PANES;
  const share = (count: number) => (street.total ? Math.ceil((windows * count) / street.total) : windows);
  const [lit, glowing] = [share(street.known), share(street.known + street.begun)];
  return (
    <>
      {places.map((x, house) => {
        const top = house % 3 ? -90 : -102; // Gifts stand on the roofs of the two tall ones.
        return (
          <g key={x} transform={`translate(${x} ${ground})`} style={`--turn:${house * 28}`}>
            <path class="house" d={`M0 0V${top}h62V0z`} />
            <path class="roof" d={`M-3 ${top}${house % 2 ? "v-7h68v7" : "l34-16 34 16"}z`} />
            {Array.from({ length: PANES }, (_, pane) => {
              const order = ((house * PANES + pane) * 7) % windows;
              return (
                <rect
                  key={pane}
                  class={order < lit ? "pane lit" : order < glowing ? "pane glowing" : "pane"}
                  x={7 + (pane % 3) * 18}
                  y={top + 6 + Math.floor(pane / 3) * 16}
                  width="12"
                  height="12"
                  rx="2"
                />
              );
            })}
          </g>
        );
      })}
    </>
  );
}
