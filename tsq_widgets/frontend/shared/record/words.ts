import { words as shared } from "../words";

export const words = {
  ...shared,
  who: "Who is playing?",
  carryOnAs: (name: string) => `Carry on as ${name}`,
  someoneElse: "I'm someone else",
  notMe: (name: string) => `Not ${name}?`,
  logOut: "Log out",
  hello: (name: string) => `Hello, ${name}!`,
  nickname: "Your nickname",
  pickNickname: "Pick a nickname. Don't use your full name.",
  isThisYou: (name: string) => `${name} has played here before. Is this you?`,
  anotherOne: (name: string) => `No, I'm another ${name}`,
  rename: "Change my nickname",
  go: "Let's go",
  forgets: "This browser remembers your work, but browsers can forget. Hand it in to keep it safe.",
  cannotKeep: "This browser can't remember your work. Hand it in before you go.",
};
