import { count, dayName } from "../../shared/words";
import { words as shared } from "../../teacher/menu/words";

export const words = {
  ...shared,
  mission: "Today's mission",
  missionIs: (boss: string) => ({
    new: `${boss} is coming!`,
    begun: "Carry on",
    done: "Done today! Play another?",
  }),
  withGifts: (street: string, gifts: string[]) =>
    gifts.length ? `${street}. It has ${gifts.join(", ")}` : street,
  cups: (cups: number) => count(cups, "cup"),
  best: (run: number) => `Best: ${run} in a row`,
  missionsDone: (missions: number) =>
    missions ? `${count(missions, "mission")} done` : "Meet a boss in every mission",
  bosses: "Bosses",
  met: (name: string, gift: string, times: number) => `${name}, with ${gift}. Met ${count(times, "time")}`,
  notMet: "A boss that you have not met yet",
  places: {
    tasks: "Your tasks",
    city: "The city",
    games: "Games",
    lessons: "Lessons",
    album: "Album",
  } as Record<string, string>,
  shelves: { lessons: "Learn", practice: "Practise", play: "Play" } as Record<string, string>,
  whereTo: "Where to?",
  aboutCity: "Pick a street",
  aboutGames: "Play and practise",
  aboutLessons: (own: number) => (own ? `${own} from your teacher` : "Step by step"),
  inOrder: "All the lessons",
  progress: "My progress",
  allTasks: (tasks: number) => `All ${count(tasks, "task")}`,
  saved: (people: number, all: number) => `${people} of ${all} saved`,
  fromTeacher: "From your teacher",
  fromTeacherBy: (day: string | null) =>
    day ? `From your teacher, for ${dayName(day)}` : "From your teacher",
  homeworkBy: (day: string | null) => (day ? `Homework, for ${dayName(day)}` : "Homework"),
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
