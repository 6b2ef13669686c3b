import type { Line } from "../board/EndScreen";
import type { State } from "./state";
import { words } from "./words";

export function summary(state: State): { headline: string; lines: Line[] } {
  const { game, clock } = state;
  const seconds = Math.floor(clock?.seconds ?? 0);
  const timed = game.outcome === "won" && clock && state.options.clock;
  const lines: Line[] = [
    [words.zombiesHit, game.hits],
    [words.turns, game.turn - Number(game.dice.length === 0)],
  ];
  if (timed) lines.push([words.yourTime, words.time(seconds)]);
  if (game.face_down) {
    lines.push([words.heroesStanding, game.heroes.filter((hero) => hero.state === "human").length]);
  } else if (timed) {
    lines.push(
      [words.bonus(game.bonus_seconds / 60), `− ${words.time(game.bonus_seconds)}`],
      [words.finalTime, words.time(Math.max(0, seconds - game.bonus_seconds))],
    );
  } else lines.push([words.itemsKept, game.items.filter((item) => !item.spent && !item.covered).length]);
  const headline =
    game.outcome === "won" ? words.won[game.scenario] : game.outcome ? words.lost : words.timeUp;
  return { headline, lines };
}
