import type { HordeView } from "../protocol";
import { PersonArt, ZombieArt } from "./art";

/**
 * Draws a crowd in which each hit turns a Zombie back into a person. With more Zombies than `most`, each
 * stands for several.
 */
export function Horde({ horde: { size, hits }, most }: { horde: HordeView; most: number }) {
  const drawn = Math.min(size, most);
  const saved = Math.floor((drawn * hits) / size);
  return (
    <div class="horde" aria-hidden="true" style={`--across:${Math.ceil(Math.sqrt(drawn * 3.2))}`}>
      {Array.from({ length: drawn }, (_, at) =>
        at < saved ? (
          <span key={at} class="saved">
            <PersonArt strength={at + 2} />
          </span>
        ) : (
          <ZombieArt key={at} strength={at + 2} />
        ),
      )}
    </div>
  );
}
