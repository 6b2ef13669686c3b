// These draw tiles, pawns and cards. On the map a square is 10 units, and y is turned over to run upwards.

import grounds from "../../../art/grounds.json";
import pictures from "../../../art/town.json";
import { type Shape, Shapes } from "../../shared/parts/art";
import { Die } from "../../shared/parts/Die";
import type { TileView } from "../../shared/protocol";
import type { Square } from "./state";

const PICTURES: Record<string, Shape[]> = pictures;
const ANGLES: Record<string, number> = { N: 0, E: 90, S: 180, W: 270 };
const GROUNDS: Record<string, string> = grounds;

export function TownArt({ id }: { id: string }) {
  return (
    <svg class="card-art" viewBox="0 0 48 48" aria-hidden="true">
      {id.startsWith("die-") ? (
        <Die face={Number(id.slice(4))} sides={6} />
      ) : (
        <Shapes shapes={PICTURES[id] ?? PICTURES.house ?? []} />
      )}
    </svg>
  );
}

export function shift([x, y]: Square): string {
  return `translate(${x * 10}px, ${-y * 10}px)`;
}

export function Picture({ id, x = 0, y = 0, size }: { id: string; x?: number; y?: number; size: number }) {
  return (
    <g transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 48})`}>
      <Shapes shapes={PICTURES[id] ?? []} />
    </g>
  );
}

export function TileArt({ tile }: { tile: TileView }) {
  const ground = GROUNDS[tile.id];
  const sides = (open: boolean) => Object.keys(ANGLES).filter((side) => tile.roads.includes(side) === open);
  const each = (open: boolean, name: string, d: string) =>
    sides(open).map((side) => (
      <path key={name + side} class={name} d={d} transform={`rotate(${ANGLES[side]})`} />
    ));
  return (
    <g class="tile" style={{ transform: shift(tile.middle) }}>
      <rect x="-15" y="-15" width="30" height="30" fill={ground ?? "#c9ecb0"} />
      {each(true, "road", "M-5 5v-20h10v20z")}
      <path class="lines" d="M-15-5h30m0 10h-30M-5-15v30m10 0v-30" />
      {each(true, "dashes", "M0-1v-9")}
      {each(true, "arrow", "M-2.2-11.5 0-14l2.2 2.5z")}
      {each(true, "wall", "M-15-15h10m10 0h10")}
      {each(false, "wall", "M-15-15h30")}
      <g class="scenery">
        {tile.id !== "helipad" && <Picture id={ground ? tile.id : "house"} x={-10} y={-10} size={8} />}
        {tile.id !== "helipad" && <Picture id={ground ? tile.id : "park"} x={10} y={10} size={7} />}
      </g>
      {tile.id === "helipad" && (
        <>
          <circle class="pad" r="6.5" />
          <Picture id="helipad" size={11} />
        </>
      )}
      {ground && (
        <text
          class="place-name"
          x={tile.id === "helipad" ? 0 : -14}
          y="14"
          text-anchor={tile.id === "helipad" ? "middle" : "start"}
        >
          {tile.name}
        </text>
      )}
    </g>
  );
}

/** Draws a pawn with its player's initial, so that colour is not all that tells two apart. */
export function PawnArt({ seat, name }: { seat: number; name: string }) {
  return (
    <g class={`pawn seat-${seat}`}>
      <path d="M-3.6 4.4Q-3.6-.5-1.4-1.2a2.2 2.2 0 1 1 2.8 0Q3.6-.5 3.6 4.4z" />
      <text y="3.5">{[...name][0]}</text>
    </g>
  );
}

export function PawnIcon(props: { seat: number; name: string }) {
  return (
    <svg class="pawn-icon" viewBox="-4.5 -5.7 9 10.7" aria-hidden="true">
      <PawnArt {...props} />
    </svg>
  );
}
