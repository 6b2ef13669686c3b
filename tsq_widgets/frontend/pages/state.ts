import type { TableDie } from "../answer/pieces";
import type { Zombie } from "../parts/Card";
import type { Told } from "../parts/Feedback";
import type { Recorded } from "../record/store";
import type { Square, Tile } from "../zombies_jr/state";

export interface TownRow {
  kind: "town";
  tiles: Tile[];
  pawns: Square[];
  zombies: Square[];
  route: Square[];
}

/** See course/pictures.py. */
export type Row =
  | { kind: "zombies"; cards: Zombie[]; hit: number[]; wheels: boolean }
  | { kind: "dice"; faces: number[]; lit: number[]; used: number[] }
  | { kind: "line"; text: string }
  | { kind: "arrays"; shapes: [number, number][]; new_rows: number }
  | { kind: "tokens"; brains: number; pows: number }
  | { kind: "hero"; name: string; revealed: number }
  | { kind: "rolls"; rolls: [number[], boolean][] }
  | TownRow;

export interface Tally {
  tries: number;
  counts: [string, number][];
  last: number[];
  odds?: [number, number][];
  shares?: [number, number][];
}

export interface Puzzle {
  kind: "attack";
  dice: TableDie[];
  targets: number[];
  powers: boolean;
  hits: number;
}

export type Page = { text: string; solved: boolean; picture: Row[] } & (
  | { kind: "page" }
  | { kind: "guess" | "choose"; choices: string[]; chosen: string[] }
  | { kind: "count" | "work"; label: string }
  | { kind: "find"; square: Square | null }
  | { kind: "try"; tally: Tally }
  | Puzzle
);

export interface State extends Recorded {
  revision: number;
  feedback: Told | null;
  title: string;
  at: number;
  /** Null for a page that is not a puzzle. */
  stars: (boolean | null)[];
  waiting: boolean;
  page: Page;
  aside: string | null;
}
