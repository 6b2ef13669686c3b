import { count } from "../../shared/words";
import { words as shared } from "../common/words";

export const words = {
  ...shared,
  paper: "Paper",
  making: "Making the PDF…",
  toWorkOn: "To work on",
  theirOwn: "Each pupil's focus",
  aboutOwn: "A pupil with no focus has the tables that the class list gave them, or else the level's.",
  worksheets: (pupils: number) => (pupils ? count(pupils, "worksheet") : "A worksheet"),
  factSheets: "× ÷ and gaps",
  cards: "Zombie cards",
  forHome: "To take home",
  since: "From",
  until: "To",
  families: "Pages for families",
  certificates: "Certificates",
  beforeAndAfter: "Before and after a focus",
};
