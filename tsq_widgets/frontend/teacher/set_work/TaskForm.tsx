import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/parts/Button";
import { Chip, Line, TableChips } from "../../shared/parts/form";
import type { Task } from "../../shared/protocol";
import { Picture } from "../common/WhoseWork";
import { GameForm } from "./GameForm";
import type { SetWorkProps } from "./SetWork";
import { Worksheets } from "./Worksheets";
import { words } from "./words";

type Kind = Task["kind"];

const ALL_TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const MISSIONS = [1, 2, 3, 4, 5];
const NO_TABLES = ["adding", "groups"];

function toggled(all: string[], one: string): string[] {
  return all.includes(one) ? all.filter((each) => each !== one) : [...all, one];
}

/** The worksheets, which follow the form's pupils and tables, come after its `children`. */
export function TaskForm({ state, link, children }: SetWorkProps & { children: ComponentChildren }) {
  const [chosenGroup, setGroup] = useState("");
  const group = state.school_class.groups.includes(chosenGroup) ? chosenGroup : "";
  const [pupils, setPupils] = useState<string[]>([]);
  const [kind, setKind] = useState<Kind>("game");
  const [day, setDay] = useState("");
  const [draft, setDraft] = useState({
    lesson: Object.keys(state.lessons)[0] ?? "",
    mode: "facts",
    tables: ALL_TABLES,
    lessonTable: 0, // The pupils pick the table until the teacher does.
    count: 1,
    title: "",
    questions: "",
  });
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const { lesson, lessonTable, mode, count, title, questions } = draft;
  const hasTables = kind === "check" || (kind === "practice" && !NO_TABLES.includes(mode));
  const tables = hasTables && draft.tables.join() !== ALL_TABLES.join() ? draft.tables : [];
  const details = {
    game: {},
    lesson: { choice: lesson, tables: lessonTable ? [lessonTable] : [] },
    puzzles: { title, questions },
    practice: { choice: mode, tables },
    missions: { count },
    check: { tables },
  }[kind];
  const set = () =>
    link.act({
      type: "set",
      task: { kind, ...details, day: day || null },
      groups: group ? [group] : [],
      pupils,
    });
  const choices = (all: Record<string, string>, key: "lesson" | "mode") =>
    Object.entries(all).map(([id, name]) => (
      <Chip key={id} on={id === draft[key]} onPress={() => change({ [key]: id })}>
        {name}
      </Chip>
    ));
  const chooseGroup = (name: string) => {
    setGroup(name);
    setPupils([]);
  };
  const choosePupil = (key: string) => {
    setGroup("");
    setPupils(toggled(pupils, key));
  };
  return (
    <>
      <Line name={words.setFor}>
        {["", ...state.school_class.groups].map((name) => (
          <Chip key={name} on={name === group && !pupils.length} onPress={() => chooseGroup(name)}>
            {name || words.wholeClass}
          </Chip>
        ))}
        {state.members.map(
          ({ key, name, picture }) =>
            pupils.includes(key) && (
              <Chip key={key} on onPress={() => choosePupil(key)}>
                <Picture strength={picture} />
                {name}
              </Chip>
            ),
        )}
        {state.members.length > 0 && (
          <select
            aria-label={words.aPupil}
            value=""
            onChange={({ currentTarget }) => choosePupil(currentTarget.value)}
          >
            {[{ key: "", name: words.aPupil }, ...state.members].map(({ key, name }) => (
              <option key={key} value={key}>
                {name}
              </option>
            ))}
          </select>
        )}
      </Line>
      <Line name={words.task}>
        {(Object.keys(words.kinds) as Kind[]).map((each) => (
          <Chip key={each} on={each === kind} onPress={() => setKind(each)}>
            {words.kinds[each]}
          </Chip>
        ))}
      </Line>
      <div class="details">
        {kind === "game" && <GameForm {...{ state, link }} />}
        {kind === "lesson" && <Line name={words.lesson}>{choices(state.lessons, "lesson")}</Line>}
        {kind === "lesson" && state.lessons_with_tables.includes(lesson) && (
          <Line name={words.whichTable}>
            {[0, ...ALL_TABLES].map((each) => (
              <Chip
                key={each}
                label={each ? words.table(each) : undefined}
                on={each === lessonTable}
                onPress={() => change({ lessonTable: each })}
              >
                {each || words.pupilsPick}
              </Chip>
            ))}
          </Line>
        )}
        {kind === "practice" && <Line name={words.round}>{choices(state.modes, "mode")}</Line>}
        {hasTables && (
          <Line name={words.tables}>
            <TableChips tables={draft.tables} onTables={(tables) => change({ tables })} />
          </Line>
        )}
        {kind === "missions" && (
          <Line name={words.howMany}>
            {MISSIONS.map((each) => (
              <Chip key={each} on={each === count} onPress={() => change({ count: each })}>
                {each}
              </Chip>
            ))}
          </Line>
        )}
        {kind === "puzzles" && (
          <Line name={words.puzzles}>
            <input
              type="text"
              aria-label={words.title}
              placeholder={words.title}
              maxLength={60}
              value={title}
              onInput={({ currentTarget }) => change({ title: currentTarget.value })}
            />
            <textarea
              aria-label={words.questions}
              placeholder={words.questions}
              maxLength={2000}
              value={questions}
              onInput={({ currentTarget }) => change({ questions: currentTarget.value })}
            />
          </Line>
        )}
      </div>
      <Line name={words.by}>
        <input
          type="date"
          aria-label={words.day}
          min={state.today}
          max="9999-12-31"
          value={day}
          onInput={({ currentTarget }) => setDay(currentTarget.value)}
        />
        <Button class="button go" icon="tick" onPress={set}>
          {words.set}
        </Button>
        {kind === "game" && (
          <>
            <p class="also">
              {words.gameCode}: <b class="code">{state.code}</b>
            </p>
            <Button onPress={() => link.act({ type: "deal" })}>{words.newDeal}</Button>
          </>
        )}
      </Line>
      {children}
      <Worksheets
        {...{ state, link, group, pupils }}
        tables={hasTables ? draft.tables : null}
        narrowed={tables.length > 0}
      />
    </>
  );
}
