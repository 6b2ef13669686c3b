import { words as shared } from "../../shared/record/words";

export const words = {
  ...shared,
  sounds: "Pupils may have sound",
  keptClass: "A class in this browser",
  newClass: "Another class",
  addClass: "Add class",
  home: "Home",
  gameCode: "Game code",
  useCode: "Go",
  parts: "Parts of this lesson",
  lesson: (number: number) => `Lesson ${number}`,
  nextPart: (name: string) => `Next part: ${name}`,
};
