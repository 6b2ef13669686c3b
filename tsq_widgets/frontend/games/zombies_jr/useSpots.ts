import { useLayoutEffect, useState } from "preact/hooks";
import { plural, say, withCommas } from "../../shared/language/sentences";
import type { PlacingView, TownView } from "../../shared/protocol";
import { coordinates } from "./coordinates";
import { type BoardProps, play, type Square, same } from "./state";
import type { Spot } from "./Town";

export type Picking = ReturnType<typeof useSpots>;

/** Returns what can be picked on the map now, and what picking does. Python has listed all of it. */
export function useSpots({ state, link }: BoardProps) {
  const { game } = state;
  const { tile, placings = [], spots = [], routes = [], shambles = [], kind } = game.decision ?? {};
  const [chosen, setChosen] = useState<Square | null>(null);
  const [turns, setTurns] = useState(0);
  useLayoutEffect(() => setChosen(null), [state.moves]);

  const here = game.pawns[game.seat]?.square ?? [0, 0];
  const far = ({ square }: PlacingView) => Math.abs(square[0] - here[0]) + Math.abs(square[1] - here[1]);
  const place = chosen ?? [...placings].sort((a, b) => far(a) - far(b))[0]?.square;
  const ways = placings.filter((each) => same(each.square, place));
  const placing = ways[turns % ways.length];
  const mover =
    shambles.find(([zombie]) => same(zombie, chosen)) ?? (shambles.length === 1 ? shambles[0] : undefined);
  const lit = (square: Square, ...more: string[]): Spot => ({
    square,
    look: "lit",
    label: withCommas([
      // Translators: This names a square of the map. {square} is its coordinates.
      say("Square {square}", { square: coordinates(square) }),
      ...thingsOn(square, game),
      ...more,
    ]),
  });

  const pick = (square: Square) => {
    if (kind === "tile") {
      const middle = square.map((number) => Math.round(number / 3) * 3 + 0) as Square;
      if (same(middle, place)) setTurns(turns + 1);
      else if (placings.some((each) => same(each.square, middle))) setChosen(middle);
      else play(link, { kind: "lay", square: middle, turns: placing?.turns });
    } else if (kind === "shamble") {
      if (shambles.some(([zombie]) => same(zombie, square))) setChosen(square);
      else {
        const from = game.zombies.some((zombie) => same(zombie, square)) || !mover ? square : mover[0];
        play(link, { kind: "move_zombie", square: from, to: square });
      }
    } else play(link, { kind: spots.length ? "put" : "walk", square });
  };
  return {
    pick,
    placing,
    turnIt: ways.length > 1 ? () => setTurns(turns + 1) : null,
    preview: tile && placing && { ...tile, middle: placing.square, roads: placing.roads },
    spots: [
      ...placings
        .filter((each, at) => placings.findIndex((other) => same(other.square, each.square)) === at)
        .map(
          ({ square }): Spot => ({
            square,
            look: "tile",
            // Translators: This names a place where a tile can go. {square} is its coordinates.
            label: say("Place at {square}", { square: coordinates(square) }),
            chosen: same(square, place),
          }),
        ),
      ...spots.map((square) => lit(square)),
      ...routes.map((route) => ({
        ...lit(route.at(-1) ?? here, plural("{count} step", "{count} steps", route.length - 1)),
        route,
      })),
      ...shambles.map(
        ([square]): Spot => ({ ...lit(square), look: "mover", chosen: same(square, mover?.[0]) }),
      ),
      ...(mover?.[1] ?? []).map((square) => lit(square)),
    ],
  };
}

function thingsOn(square: Square, game: TownView): string[] {
  const kinds = (["zombies", "brains", "pows"] as const).filter((kind) =>
    game[kind].some((each) => same(each, square)),
  );
  const names = {
    zombies: say("Zombie"),
    // Translators: A Brain is a token in the town game, like a life.
    brains: say("Brain"),
    // Translators: A POW is a token that adds 1 to a die, named after the comic-book sound.
    pows: say("POW"),
  };
  const helipad = game.tiles.some((tile) => tile.id === "helipad" && same(tile.middle, square));
  const pawns = game.pawns.filter((pawn) => same(pawn.square, square)).map((pawn) => pawn.name);
  return [...kinds.map((kind) => names[kind]), ...(helipad ? [say("Helicopter")] : []), ...pawns];
}
