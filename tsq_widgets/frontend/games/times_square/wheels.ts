import type { TableView, ZombieCard } from "../../shared/protocol";

/** Returns the card with one factor of each pair on its Wheel left to be recalled. The game's tables stay. */
export function halfShown(zombie: ZombieCard, { tables }: TableView): ZombieCard {
  return {
    ...zombie,
    wheel: zombie.wheel.map(([a, b]) => [tables.includes(b) && !tables.includes(a) ? b : a, 0]),
  };
}
