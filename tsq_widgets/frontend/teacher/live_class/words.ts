import { count } from "../../shared/words";
import { words as shared } from "../common/words";

export const words = {
  ...shared,
  about: "Pupils join by one link, with no account, and their work goes straight into the class.",
  open: "Open the class",
  end: "End the lesson",
  sureToEnd: (staysOpen: boolean) =>
    staysOpen
      ? "End the lesson? Everyone is signed out, and any unfinished game is lost. The link stays open for homework."
      : "End the lesson? Everyone is signed out, and any unfinished game is lost.",
  stayOpen: "Keep this link open for homework",
  forHomework: (name: string, working: number) =>
    `“${name}” is open for homework at its usual link, and ${count(working, "pupil is", "pupils are")} working now.`,
  begin: "Begin a lesson",
  sureToBegin:
    "Begin a lesson? Anyone who is doing homework must give their pictures again. Their answers are kept.",
  sureToSwap: (name: string) =>
    `A server has one class open at a time. If you begin this lesson, “${name}” closes for homework.`,
  closeClass: "Close it for homework too",
  sureToClose: "Close the class? Its link opens nothing until your next lesson.",
  pause: "Pause everyone",
  resume: "Let everyone carry on",
  go: "Go",
  projector: "Open the projector",
  showNames: "Names on the projector",
  lock: "Lock the class",
  showLink: "Show the link",
  join: "Join the class",
  joined: (pupils: number) => `${count(pupils, "pupil")} here`,
  titleOf: (title: string, name: string) => `${title}: ${name}`,
  anotherIsOpen: (open: string, chosen: string) =>
    `The class that is open is “${open}”, and this is its link. To teach “${chosen}”, press End the lesson first.`,
  changeLink: "Change the link",
  sureToChangeLink: "Change the link? The old one stops working, so everyone must open the new one.",
  asksToJoin: (number: number, name: string) => `The screen that shows ${number} says that it is ${name}.`,
  asksAsNew: (number: number, name: string) =>
    `The screen that shows ${number} asks to join as a new pupil, ${name}.`,
  alreadyHere: (name: string) => `${name} is connected on another device, which would be signed out.`,
  triedFromThere: (tries: number) => `It has made ${count(tries, "wrong try", "wrong tries")} at pictures.`,
  moreWaiting: (more: number) => `${count(more, "more screen is", "more screens are")} waiting.`,
  turnAllAway: "No to all",
  wrongTries: (name: string, tries: number, user: string | null) =>
    user
      ? `The pictures of ${name} have had ${count(tries, "wrong try", "wrong tries")}, from a device that ${user} is using now.`
      : `The pictures of ${name} have had ${count(tries, "wrong try", "wrong tries")}.`,
  someoneElse: "Someone else…",
  clearStrangers: (names: number) => `Clear typed names (${names})…`,
  sureToClear: "These names were typed at the door. Erasing one erases its work too, and can't be undone.",
  hasWork: (name: string) => `${name} (has work)`,
  eraseThese: (names: number) => `Erase ${count(names, "name")}`,
  erase: "Erase…",
  sureToErase: (name: string) => `Erase ${name}, with all their work? This can't be undone.`,
  notThem: (name: string) => `This is not ${name}…`,
  sureToFree: (name: string) =>
    `Erase what was done under this name today? ${name} stays on the list, and chooses new pictures.`,
  sureToClearPictures: (name: string) =>
    `Sign ${name} out everywhere, and clear the pictures? All the work under this name stays, because some of it may be theirs.`,
  letIn: "Let them in",
  turnAway: "No",
  pupils: "Pupils",
  away: "Not connected",
  score: (hits: number, answers: number) => `${hits} of ${answers}`,
  statuses: { hit: "✓", miss: "Missed:", illegal: "Not allowed:", unreadable: "Not read:" },
  minutes: (seconds: number) => (seconds < 60 ? "under a minute" : count(Math.floor(seconds / 60), "minute")),
  stuck: (time: string, tries: number) =>
    tries ? `Stuck for ${time}, after ${count(tries, "try", "tries")}.` : `No move for ${time}.`,
  perhaps: (mistake: string) => `Perhaps: ${mistake}.`,
  stuckCount: (pupils: number) => (pupils ? `, ${pupils} stuck` : ""),
  chosen: (pupils: number) => `${pupils} chosen`,
  howToChoose: "Press a pupil to see their screen. Tick pupils to send them somewhere together.",
  choose: (name: string) => `Choose ${name}`,
  chooseNobody: "Choose nobody",
  sendChosenTo: "Send them to…",
  task: (name: string) => `Task for ${name}`,
  sureToSend: (pupils: number) =>
    `${count(pupils, "pupil is", "pupils are")} in the middle of a game, and would lose it. Send them?`,
  sureToEndTable: "End their table? Its game is lost, and its answers are kept.",
  sureToSendOut: (name: string) => `Remove ${name} from this lesson? Their answers are kept.`,
  sureToStopHorde: "The horde is not beaten yet. Stop everyone's game against it?",
  robotPlays: "A robot has their seat",
  screenOf: (name: string) => `The screen of ${name}`,
  sendHint: "Send a hint",
  sendEasier: "Send an easier question",
  shareMiss: (miss: string) => `Put “${miss}” to the class, with no name`,
  close: "Close",
  ownQuestion: "Your own question",
  ask: "Ask",
  together: "All together",
  layTable: "Put at a table for…",
  endTable: "End their table",
  sendOut: "Remove from this lesson",
  sendTo: "Send everyone to…",
  home: "Their home page",
  ways: "One roll, many ways",
  vote: "Vote on…",
  horde: "Fight a horde…",
  hordes: { 1: "1 Zombie each", 3: "3 Zombies each", 6: "6 Zombies each", 12: "12 Zombies each" },
};
