import { words as shared } from "../../shared/record/words";
import { count } from "../../shared/words";

export const words = {
  ...shared,
  findName: "Find your name, or type a new one.",
  newSecret: (name: string) => `Hello, ${name}! Pick two secret pictures, and remember them.`,
  secret: (name: string) => `Are you ${name}? Tap your two secret pictures.`,
  remember: "These are my pictures",
  again: "Pick again",
  forgot: "I forgot. Ask my teacher",
  waiting: (name: string) => `Put your hand up! Your teacher can let ${name} in.`,
  paused: "Eyes on your teacher!",
  horde: (left: number) => `The class has ${count(left, "Zombie")} to go. Every hit counts!`,
  won: "The class did it! Everyone is saved!",
  pictures: {
    lucky_coin: "Coin",
    spanner: "Spanner",
    water_balloon: "Balloon",
    parcel: "Parcel",
    banana_skin: "Banana",
    pigeon: "Bird",
    alarm_clock: "Clock",
    robot: "Robot",
    barking_puppy: "Puppy",
    toy_cars: "Car",
    bakery: "Cake",
    helipad: "Helicopter",
  } as Record<string, string>,
};
