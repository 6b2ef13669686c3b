import { count } from "../../shared/words";
import { words as shared } from "../common/words";

export const words = {
  ...shared,
  groups: "Groups",
  newGroup: "A new group",
  addGroup: "Add group",
  removeGroup: (name: string) => `Remove the group ${name}`,
  newPupil: "One more pupil",
  addPupil: "Add pupil",
  heads: ["Pupil", "Group", "Work", "More"],
  playsAs: (name: string) => `plays as ${name}`,
  answers: (answers: number | null) => (answers === null ? "None yet" : count(answers, "answer")),
  change: "Change",
  newName: "Their name",
  rename: "Rename",
  sameAs: "Is the same pupil as…",
  merge: (one: string, into: string) => `Merge ${one} into ${into}`,
  remove: "Remove…",
  sure: (name: string) => `Remove ${name} and all their work? This can't be undone.`,
  yesRemove: "Yes, remove",
  nobody: "Give a list of names, or let pupils appear here as their work arrives.",
};
