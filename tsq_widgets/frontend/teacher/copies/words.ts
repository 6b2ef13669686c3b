import { count, words as shared } from "../../shared/words";

const when = (at: number) =>
  new Date(at).toLocaleString("en-GB", { day: "numeric", month: "long", hour: "numeric", minute: "2-digit" });

export const words = {
  ...shared,
  download: "Download the class",
  open: "Open a file",
  nameAndCopies: (label: string) => `${label}: name and copies`,
  newWork: "Not yet downloaded",
  name: "The class's name",
  giveName: "Name the class",
  useName: "Use this name",
  rename: "Rename",
  keepCopy: "Keep a copy in this browser",
  aboutCopy:
    "If the server stops or forgets a class, this browser can give it back. Turn this off on a shared computer.",
  binderForgets: "Binder keeps nothing, and a browser can be cleared. Download the class now and then.",
  notKept: "This browser can't keep a copy of the class. Download the class to keep it safe.",
  notTakenBack: "Some of this browser's copy can't be opened here, so the browser is keeping it.",
  browsersCopy: "this browser's copy",
  unnamedLabel: "A class with no name",
  inBrowser: "Classes in this browser",
  welcomeBack: "Welcome back. This browser has kept your work.",
  carryOn: (name: string) => `Carry on with ${name || "your class"}`,
  details: (pupils: number, at: number) => `${count(pupils, "pupil")}, ${when(at)}`,
  fromOldVersion: "From an earlier version",
  oldFileName: "class.tsq-class.json",
  downloadCopy: "Download",
  forget: "Forget",
  sureToForget: (name: string) =>
    `Delete this browser's copy of ${name || "this class"}? It may be the only one.`,
  sureToTurnOff: "Delete this browser's copies? They may be the only ones that would last.",
  deleteIt: "Delete",
  leaveIt: "Leave it out",
  makingFile: "Making the file…",
  downloaded: (name: string) => `The class is in your downloads, as ${name}.`,
  downloadedCopy: (name: string, at: number) =>
    `This browser's copy is in your downloads, as ${name}. It last changed on ${when(at)}.`,
  leftOut: (log: string) => `The server can't read ${log}, so that may be missing from the file.`,
  notDownloaded: "The class was not downloaded.",
  noAnswer: "The server is not answering.",
  openingFile: "Opening the file…",
  openingOf: (number: number, all: number) => `Opening file ${number} of ${all}…`,
  openingClass: (name: string) => `Opening ${name || "your class"}…`,
  notOpened: "That was not all opened. It does no harm to open it again.",
  unreadable: (name: string) => `${name} can't be read. If it is a folder, choose the files that are in it.`,
  added: (handIns: number) => `Added: ${handIns}.`,
  notAdded: (files: number) => `Left out: ${count(files, "file")}.`,
  problems: (all: number) => `${count(all, "problem")}. Show which`,
  dismiss: "Close this message",
};
