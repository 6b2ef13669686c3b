// Draws the shapes in tsq_widgets/art, whose format is described in figures.py.
import { useMemo } from "preact/hooks";
import palette from "../../../art/palette.json";
import zombies from "../../../art/zombies.json";

export type Shape = (string | number)[];
type Part = "top" | "skin" | "eyes" | "mouth" | "shirt" | "head";

export function Shapes({ shapes, colours }: { shapes: Shape[]; colours?: Record<string, string> }) {
  const paints: Record<string, string> = { ...palette, ...colours };
  return (
    <g stroke={palette.ink} stroke-linejoin="round" stroke-linecap="round">
      {shapes.map(([outline, fill, width], at) => {
        const paint = { fill: paints[String(fill)] ?? String(fill), "stroke-width": width ?? 2.4 };
        const [kind, cx, cy, rx, ry] = String(outline).split(" ");
        return kind === "O" ? (
          <ellipse key={at} {...{ cx, cy, rx, ry }} {...paint} />
        ) : (
          <path key={at} d={String(outline)} {...paint} />
        );
      })}
    </g>
  );
}

// Draws a Zombie once and keeps it, because the art is most of a board and redrawing it would delay feedback.
export function ZombieArt({ strength }: { strength: number }) {
  return useMemo(() => drawZombie(strength), [strength]);
}

export function PersonArt({ strength }: { strength: number }) {
  return useMemo(() => drawZombie(strength, true), [strength]);
}

function drawZombie(strength: number, saved = false) {
  const look = {} as Record<Part, string & Shape[]>;
  let code = strength * zombies.scramble;
  for (const part of zombies.varied as Part[]) {
    look[part] = zombies[part][code % zombies[part].length] as string & Shape[];
    code = Math.floor(code / zombies[part].length);
  }
  const { person } = zombies;
  const figure: Shape[] = saved
    ? [...person.body, ...(look.head as Shape[]).slice(0, 1), ...person.face]
    : [...zombies.body, ...look.head, ...look.eyes, ...look.mouth];
  const shapes = [...figure, ...look.top];
  const skin = (saved && person.skin[(strength * 7 + (strength >> 2)) % person.skin.length]) || look.skin;
  return (
    <svg class="zombie" viewBox="0 0 100 122" aria-hidden="true">
      <Shapes shapes={shapes} colours={{ skin, shirt: look.shirt }} />
    </svg>
  );
}
