import { words as shared } from "../words";

export const words = {
  ...shared,
  who: "Who is playing?",
  carryOnAs: (name: string) => `Carry on as ${name}`,
  someoneElse: "I'm someone else",
  notMe: (name: string) => `Not ${name}?`,
  hello: (name: string) => `Hello, ${name}!`,
  nickname: "Your nickname",
  pickNickname: "Pick a nickname. Don't use your full name.",
  taken: (name: string) => `${name} has played here. Carry on as ${name}, or pick another nickname.`,
  go: "Let's go",
  forgets: "This browser remembers your work, but browsers can forget. Hand it in to keep it safe.",
  cannotKeep: "This browser can't remember your work. Hand it in before you go.",
};
