import { say } from "../../shared/language/sentences";

/** A group's name as the teacher typed it. No name stands for the whole class. */
export function GroupName({ name }: { name: string }) {
  return name ? <bdi>{name}</bdi> : say("Whole class");
}
