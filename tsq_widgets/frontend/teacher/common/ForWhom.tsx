import { useState } from "preact/hooks";
import { say, sayAs } from "../../shared/language/sentences";
import { Chip } from "../../shared/parts/form";
import type { PupilToChoose, TeachersView } from "../../shared/protocol";
import { Field } from "./Field";
import { GroupName } from "./GroupName";
import { Picture } from "./WhoseWork";

/** Returns a line that chooses the class, a group or some pupils, and whom it has chosen. */
export function useForWhom({ school_class, members }: TeachersView & { members: PupilToChoose[] }) {
  const [[chosenGroup, pupils], choose] = useState<[string, string[]]>(["", []]);
  const group = school_class.groups.includes(chosenGroup) ? chosenGroup : "";
  const toggle = (key: string) =>
    choose(["", pupils.includes(key) ? pupils.filter((each) => each !== key) : [...pupils, key]]);
  const line = (
    <Field name={sayAs("whom a task is for", "For")}>
      {["", ...school_class.groups].map((name) => (
        <Chip key={name} on={name === group && !pupils.length} onPress={() => choose([name, []])}>
          <GroupName name={name} />
        </Chip>
      ))}
      {members.map(
        ({ key, name, picture }) =>
          pupils.includes(key) && (
            <Chip key={key} on onPress={() => toggle(key)}>
              <Picture strength={picture} />
              <bdi>{name}</bdi>
            </Chip>
          ),
      )}
      {members.length > 0 && (
        <select
          aria-label={say("Add a pupil…")}
          value=""
          onChange={({ currentTarget }) => toggle(currentTarget.value)}
        >
          {[{ key: "", name: say("Add a pupil…") }, ...members].map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
  return { line, whom: { groups: group ? [group] : [], pupils } };
}
