import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import type { TileView, TownView, Trail } from "../../shared/protocol";
import { TileArt } from "./art";
import { coordinates, signed } from "./coordinates";
import { Pieces } from "./Pieces";
import { type Square, same } from "./state";

// These are in pixels: the least that a finger can hit, and the least that a whole town is shrunk to.
const FINGER = 44;
const LEAST = 24;
const MOST_EM = 3.6;
const ZOOMS = [0, 1, 1.5]; // The first shows as much as it can.
const ARROWS: Record<string, Square> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A square, or a place for a tile, that can be picked. */
export interface Spot {
  square: Square;
  label: string;
  look: "tile" | "lit" | "mover";
  chosen?: boolean;
  route?: Trail["route"];
}

interface Props {
  game: TownView;
  spots?: Spot[];
  preview?: TileView;
  /** Any square is passed on, so that Python can say why it will not do. */
  onPick?(square: Square): void;
}

export function Town({ game, spots = [], preview, onPick }: Props) {
  const [zoom, setZoom] = useState(1);
  const [pointed, setPointed] = useState<Square | null>(null);
  const middles = [
    ...game.tiles.map((tile) => tile.middle),
    ...spots.filter((spot) => spot.look === "tile").map((spot) => spot.square),
  ];
  const [xs, ys] = [0, 1].map((axis) => span(middles.map((middle) => middle[axis] ?? 0))) as [
    number[],
    number[],
  ];
  const [left, top] = [xs[0] ?? 0, ys.at(-1) ?? 0];
  const { box, fitted } = useFit(xs.length, ys.length);
  const size = Math.floor(Math.max(fitted, Math.max(fitted, FINGER) * (ZOOMS[zoom] ?? 1)));
  const aimed = spots.find((spot) => same(spot.square, pointed));
  const home = spots.find((spot) => spot.chosen) ?? aimed ?? spots[0];
  const watched = preview?.middle ?? busiest(game, spots);
  useLayoutEffect(() => {
    const { clientWidth = 0, clientHeight = 0 } = box.current ?? {};
    box.current?.scrollTo(
      (watched[0] - left + 1) * size - clientWidth / 2,
      (top - watched[1] + 0.5) * size - clientHeight / 2,
    );
  }, [watched.join(), size, left, top]);

  const onClick = (event: MouseEvent) => {
    const { x, y } = (event.currentTarget as Element).getBoundingClientRect();
    if (event.detail === 1)
      onPick?.([left + Math.floor((event.clientX - x) / size), top - Math.floor((event.clientY - y) / size)]);
  };
  const onKeyDown = (event: KeyboardEvent, from: Spot) => {
    const way = ARROWS[event.key];
    const next = way && towards(from, way, spots);
    if (way) event.preventDefault();
    if (next) box.current?.querySelectorAll<HTMLElement>(".spot")[spots.indexOf(next)]?.focus();
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the map scrolls, and a keyboard must reach it */}
      <section class="map" ref={box} aria-label={say("The town")} tabIndex={0} style={`--square:${size}px`}>
        <div class="chart">
          <Labels class="rows" numbers={[...ys].reverse()} lit={aimed?.square[1]} />
          <div class="town" style={`width:${xs.length * size}px;height:${ys.length * size}px`}>
            {/* biome-ignore lint/a11y/useKeyWithClickEvents: every square that will do has a button */}
            <svg
              viewBox={`${left * 10 - 5} ${-top * 10 - 5} ${xs.length * 10} ${ys.length * 10}`}
              role="img"
              aria-label={game.pawns.map(whereIs).join(" ")}
              onClick={onClick}
            >
              {game.tiles.map((tile) => (
                <TileArt key={tile.id} tile={tile} />
              ))}
              {preview && (
                <g class="preview">
                  <TileArt tile={preview} />
                </g>
              )}
              <Pieces
                game={game}
                route={aimed?.route}
                lit={spots.filter((spot) => spot.look === "lit").map((spot) => spot.square)}
              />
            </svg>
            {spots.map((spot) => (
              <button
                type="button"
                key={spot.look + spot.square.join()}
                class={`spot ${spot.look}`}
                style={`--x:${spot.square[0] - left};--y:${top - spot.square[1]}`}
                aria-label={spot.label}
                aria-pressed={spot.look === "lit" ? undefined : !!spot.chosen}
                tabIndex={spot === home ? 0 : -1}
                data-next={spot === home || undefined}
                onClick={(event) => event.detail < 2 && onPick?.(spot.square)}
                // The map scrolls under a mouse that is at rest, which must not take over from the keyboard.
                onPointerMove={() => same(spot.square, pointed) || setPointed(spot.square)}
                onPointerLeave={({ currentTarget }) =>
                  currentTarget.parentElement?.matches(":focus-within") || setPointed(null)
                }
                onFocus={() => setPointed(spot.square)}
                onKeyDown={(event) => onKeyDown(event, spot)}
              />
            ))}
          </div>
          <Labels class="columns" numbers={xs} lit={aimed?.square[0]} />
        </div>
      </section>
      <div class="zoom">
        {zoom < ZOOMS.length - 1 && (
          <Button icon="plus" label={say("Zoom in")} onPress={() => setZoom(zoom + 1)} repeats />
        )}
        {size > Math.floor(fitted) && (
          <Button icon="minus" label={say("Zoom out")} onPress={() => setZoom(zoom - 1)} repeats />
        )}
      </div>
    </>
  );
}

function whereIs({ name, square }: TownView["pawns"][number]): string {
  return square
    ? // Translators: This names a square of the map. {square} is its coordinates.
      say("{name} is at {square}.", { name, square: coordinates(square) })
    : say("{name} has escaped.", { name });
}

/** Returns the square to keep in view, on a map that is too big to show whole. */
function busiest({ decision, pawns, seat, tiles }: TownView, spots: Spot[]): Square {
  const pawn = pawns[decision?.pawn ?? seat]?.square;
  if (decision?.kind === "stock") return tiles.at(-1)?.middle ?? [0, 0];
  const [x, y] = pawn ?? [0, 0];
  const far = ([across, up]: Square) => Math.abs(across - x) + Math.abs(up - y);
  const movers = (decision?.shambles ?? []).map(([square]) => square).sort((a, b) => far(a) - far(b));
  return spots.find((spot) => spot.chosen)?.square ?? movers[0] ?? [x, y];
}

function Labels(props: { class: string; numbers: number[]; lit: number | undefined }): ComponentChildren {
  return (
    <div class={`labels ${props.class}`} aria-hidden="true">
      {props.numbers.map((number) => (
        <b key={number} class={number === props.lit ? "lit" : undefined}>
          {signed(number)}
        </b>
      ))}
    </div>
  );
}

/** Returns every row or column of the tiles with these middles, lowest first. */
function span(middles: number[]): number[] {
  const least = Math.min(...middles) - 1;
  return Array.from({ length: Math.max(...middles) + 2 - least }, (_, at) => least + at);
}

function useFit(across: number, down: number) {
  const box = useRef<HTMLElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0, em: 16 });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () =>
      setRoom({
        width: element.offsetWidth,
        height: element.offsetHeight,
        em: Number.parseFloat(getComputedStyle(element).fontSize),
      });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const { width, height, em } = room;
  return {
    box,
    fitted: Math.max(LEAST, Math.min((width - 2.2 * em) / across, (height - 1.9 * em) / down, MOST_EM * em)),
  };
}

/** Returns the nearest spot in a direction, keeping to the same line where it can. */
function towards(from: Spot, [dx, dy]: Square, spots: Spot[]): Spot | undefined {
  const cost = ({ square }: Spot) => {
    const [x, y] = [square[0] - from.square[0], square[1] - from.square[1]];
    const ahead = x * dx + y * dy;
    return ahead > 0 ? ahead + 2 * Math.abs(x * dy - y * dx) : Number.POSITIVE_INFINITY;
  };
  return spots.filter((spot) => Number.isFinite(cost(spot))).sort((a, b) => cost(a) - cost(b))[0];
}
