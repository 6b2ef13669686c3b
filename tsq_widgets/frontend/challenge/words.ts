import { count, words as shared } from "../words";

export const words = {
  ...shared,
  found: (ways: number) => (ways ? `${count(ways, "way")} found` : "How many ways can you find?"),
  another: "New puzzle",
};
