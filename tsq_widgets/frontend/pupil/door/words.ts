import { count } from "../../shared/words";

export const words = {
  paused: "Eyes on your teacher!",
  horde: (left: number) => `The class has ${count(left, "Zombie")} to go. Every hit counts!`,
  won: "The class did it! Everyone is saved!",
};
