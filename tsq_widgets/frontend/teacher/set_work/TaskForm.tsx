import { useState } from "preact/hooks";
import { Button } from "../../shared/parts/Button";
import { Chip, TableChips } from "../../shared/parts/form";
import type { Task } from "../../shared/protocol";
import { DayBox } from "../common/DayBox";
import { Field } from "../common/Field";
import { useForWhom } from "../common/ForWhom";
import { GameForm } from "./GameForm";
import type { SetWorkProps } from "./SetWork";
import { words } from "./words";

type Kind = Task["kind"];

const ALL_TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const MISSIONS = [1, 2, 3, 4, 5];
const NO_TABLES = ["adding", "groups"];

export function TaskForm({ state, link }: SetWorkProps) {
  const { line, whom } = useForWhom(state);
  const drafting = state.plan.draft;
  const [start, setStart] = useState("");
  const [homework, setHomework] = useState(false);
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
      task: { kind, ...details, start: start || null, day: day || null, homework },
      ...whom,
      to_the_draft: !!drafting,
    });
  const choices = (all: Record<string, string>, key: "lesson" | "mode") =>
    Object.entries(all).map(([id, name]) => (
      <Chip key={id} on={id === draft[key]} onPress={() => change({ [key]: id })}>
        {name}
      </Chip>
    ));
  return (
    <>
      {!drafting && line}
      <Field name={words.task}>
        {(Object.keys(words.kinds) as Kind[]).map((each) => (
          <Chip key={each} on={each === kind} onPress={() => setKind(each)}>
            {words.kinds[each]}
          </Chip>
        ))}
      </Field>
      <div class="details">
        {kind === "game" && <GameForm {...{ state, link }} />}
        {kind === "lesson" && <Field name={words.lesson}>{choices(state.lessons, "lesson")}</Field>}
        {kind === "lesson" && state.lessons_with_tables.includes(lesson) && (
          <Field name={words.whichTable}>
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
          </Field>
        )}
        {kind === "practice" && <Field name={words.round}>{choices(state.modes, "mode")}</Field>}
        {hasTables && (
          <Field name={words.tables}>
            <TableChips tables={draft.tables} onTables={(tables) => change({ tables })} />
          </Field>
        )}
        {kind === "missions" && (
          <Field name={words.howMany}>
            {MISSIONS.map((each) => (
              <Chip key={each} on={each === count} onPress={() => change({ count: each })}>
                {each}
              </Chip>
            ))}
          </Field>
        )}
        {kind === "puzzles" && (
          <Field name={words.puzzles}>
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
          </Field>
        )}
      </div>
      <Field name={words.when}>
        <DayBox label={words.start} day={start} min={state.today} onDay={setStart} />
        {!drafting && <DayBox label={words.by} day={day} min={state.today} onDay={setDay} />}
        <Chip on={homework} onPress={() => setHomework(!homework)}>
          {words.homework}
        </Chip>
        <Button class="button go" icon={drafting ? "plus" : "tick"} onPress={set}>
          {drafting ? words.addToDraft : words.set}
        </Button>
        {kind === "game" && (
          <>
            <p class="also">
              {words.gameCode}: <b class="code">{state.code}</b>
            </p>
            <Button onPress={() => link.act({ type: "deal" })}>{words.newDeal}</Button>
          </>
        )}
      </Field>
    </>
  );
}
