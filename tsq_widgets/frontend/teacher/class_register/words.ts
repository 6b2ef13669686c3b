import type { RegisterRow } from "../../shared/protocol";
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
  heads: ["Pupil", "Groups", "Support", "Work", "More"],
  groupsSupport: "Support for a whole group",
  support: {
    street: "Street",
    level: "Level of games",
    time: "Time",
    pictures: "Pictures",
    aloud: "Reading",
  },
  usual: "As usual",
  times: { extra: "Twice the time", none: "No clock", usual: "The usual time" } as Record<string, string>,
  pictures: { true: "Pictures always on", false: "Pictures after a miss" },
  aloud: { true: "Read aloud by itself", false: "Read aloud when pressed" },
  gamesAt: (level: string) => `Games at ${level}`,
  playsAs: (name: string) => `plays as ${name}`,
  answers: (answers: number | null) => (answers === null ? "None yet" : count(answers, "answer")),
  change: "Change",
  newName: "Their name",
  rename: "Rename",
  sameAs: "Is the same pupil as…",
  merge: (one: string, other: string) => `Merge ${one} and ${other}`,
  matchedByName: "(matched by name)",
  guessedFrom: (name: string) => `Work by “${name}” is counted as theirs only because the name fits.`,
  mergedWith: (name: string) => `“${name}” was merged into this pupil.`,
  split: "That is someone else",
  clearSecret: "Clear their secret pictures",
  erase: "Erase…",
  sure: ({ label, answers }: RegisterRow) =>
    answers === null
      ? `Erase ${label}? Their name, groups and secret pictures go. This can't be undone.`
      : `Erase ${label}? Their name, groups, secret pictures, games, task results and ${count(answers, "answer")} go. This can't be undone.`,
  keepName: "Erase the work, keep the name",
  yesErase: "Yes, erase",
  nobody: "Give a list of names, or let pupils appear here as their work arrives.",
};
