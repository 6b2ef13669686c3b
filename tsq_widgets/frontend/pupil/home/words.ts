import { count, dayName } from "../../shared/words";
import { words as shared } from "../../teacher/menu/words";

export const words = {
  ...shared,
  mission: "Today's mission",
  missionIs: { new: "About 5 minutes", begun: "Carry on", done: "Done today! Play another?" },
  album: "Album",
  saved: (people: number, all: number) => `${people} of ${all} saved`,
  city: "The city",
  fromTeacher: "From your teacher",
  tasks: "Your tasks",
  fromTeacherBy: (day: string | null) =>
    day ? `From your teacher, for ${dayName(day)}` : "From your teacher",
  taskDone: "Task done!",
  youAreHere: "You are here",
  cleared: "Cleared!",
  known: (known: number, total: number) => `${known} of ${total} known`,
  stars: (stars: number) => `${stars} of 3 stars`,
  person: (strength: number) => `Person ${strength}, saved`,
  stillZombie: (strength: number, needed: number) => `Zombie ${strength}, ${count(needed, "fact")} to go`,
  albumHow: "Know a Zombie's facts, and they turn back into a person! Tap one.",
  toSave: (strength: number) => `To save Zombie ${strength}, get these right on two days:`,
  isSaved: (strength: number) => `You saved number ${strength}!`,
  beThisOne: "Make this my picture",
  badges: "Badges",
  notYet: (name: string) => `${name}: not yet`,
};
