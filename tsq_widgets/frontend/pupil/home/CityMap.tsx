import { asDrawn } from "../../shared/language/notation";
import { Shapes, ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { Icon } from "../../shared/parts/Icon";
import { LANDMARKS } from "./landmarks";
import type { CityProps } from "./Outdoors";
import { Houses, hueOf, Meter, savedOf, streetName, Walker } from "./StreetScene";
import { standing } from "./Tiles";

const ACROSS = 3;
// The road winds along each row of the map in turn, just under the houses.
const ROAD = "M-5 21H92q6 0 6 8V46q0 8.300-6 8.300H8q-6 0-6 8V79q0 8.700 6 8.700H84";

export function CityMap({ state, link, city }: CityProps) {
  const me = state.desk.records[0]?.who?.picture ?? 1;
  return (
    <div class="map">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="verge" d={ROAD} />
        <path class="tarmac" d={ROAD} />
        <path class="dashes" d={ROAD} />
      </svg>
      <ol>
        {city.streets.map((street, at) => {
          const row = Math.floor(at / ACROSS);
          const column = row % 2 ? ACROSS - (at % ACROSS) : (at % ACROSS) + 1;
          return (
            <li key={street.id} style={`grid-area:${row + 1}/${column};${hueOf(at)}`}>
              <Button
                {...standing(state, street.id, `stop ${street.state}`, street.here)}
                label={streetName(street)}
                onPress={() => link.act({ type: "visit", place: street.id })}
              >
                <svg viewBox="0 0 130 104" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
                  <g transform="translate(0 104) scale(.620)">
                    <Houses street={street} places={[0, 148]} ground={0} />
                  </g>
                  <g transform="translate(15 4)">
                    <Shapes shapes={LANDMARKS[street.id] ?? []} />
                  </g>
                  <g class="neighbours">
                    {[-44, 134].map((x, place) => (
                      <Walker
                        key={x}
                        strength={at * 6 + place + 3}
                        saved={place < savedOf(street, 2)}
                        x={x}
                        y={56}
                      />
                    ))}
                  </g>
                  {street.here && (
                    <g class="me">
                      <path d="M4 8h30a7 7 0 0 1 7 7v32a7 7 0 0 1-7 7h-7l-8 10-8-10H4a7 7 0 0 1-7-7V15a7 7 0 0 1 7-7z" />
                      <svg x="1" y="9" width="36" height="44" aria-hidden="true">
                        <ZombieArt strength={me} />
                      </svg>
                    </g>
                  )}
                </svg>
                <span class="plate">
                  <b>
                    {street.name}
                    {street.state === "cleared" && <Icon name="tick" />}
                  </b>
                  <small data-says={asDrawn(street.sign)} />
                  <Meter street={street} />
                </span>
              </Button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
