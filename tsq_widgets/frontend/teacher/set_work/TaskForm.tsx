import { useState } from "preact/hooks";
import { say, sayAs } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { Chip, TableChips } from "../../shared/parts/form";
import type { Task } from "../../shared/protocol";
import { DayBox } from "../common/DayBox";
import { Field } from "../common/Field";
import { useForWhom } from "../common/ForWhom";
import { GameForm } from "./GameForm";
import type { SetWorkProps } from "./SetWork";

type Kind = Task["kind"];

const ALL_TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const MISSIONS = [1, 2, 3, 4, 5];
const NO_TABLES = ["adding", "groups"];

function kinds(): [Kind, string][] {
  return [
    ["game", say("A game")],
    ["lesson", say("A lesson")],
    ["puzzles", say("My own puzzles")],
    ["practice", say("A practice round")],
    // Translators: A mission is a short daily round of practice.
    ["missions", say("Missions")],
    // Translators: This is a timed test of the times tables.
    ["check", say("The tables check")],
  ];
}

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
  // Translators: It says how to type puzzles. The computer must be able to read each example.
  const howToWritePuzzles = say("One on each line, such as 7 x 8, or 7 x ? = 42, or Make 56 with 7, 3, 5, 1");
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
      <Field name={say("Task")}>
        {kinds().map(([each, name]) => (
          <Chip key={each} on={each === kind} onPress={() => setKind(each)}>
            {name}
          </Chip>
        ))}
      </Field>
      <div class="details">
        {kind === "game" && <GameForm {...{ state, link }} />}
        {kind === "lesson" && <Field name={say("Lesson")}>{choices(state.lessons, "lesson")}</Field>}
        {kind === "lesson" && state.lessons_with_tables.includes(lesson) && (
          <Field name={sayAs("times table", "Table")}>
            {[0, ...ALL_TABLES].map((each) => (
              <Chip
                key={each}
                label={each ? say("{table} times table", { table: each }) : undefined}
                on={each === lessonTable}
                onPress={() => change({ lessonTable: each })}
              >
                {/* Translators: The pupils choose the times table for themselves. */}
                {each || say("Pupils pick")}
              </Chip>
            ))}
          </Field>
        )}
        {kind === "practice" && (
          <Field name={sayAs("of practice", "Round")}>{choices(state.modes, "mode")}</Field>
        )}
        {hasTables && (
          <Field name={say("Tables")}>
            <TableChips tables={draft.tables} onTables={(tables) => change({ tables })} />
          </Field>
        )}
        {kind === "missions" && (
          <Field name={say("How many")}>
            {MISSIONS.map((each) => (
              <Chip key={each} on={each === count} onPress={() => change({ count: each })}>
                {each}
              </Chip>
            ))}
          </Field>
        )}
        {kind === "puzzles" && (
          <Field name={say("Puzzles")}>
            <input
              type="text"
              // Translators: It asks for a title for the teacher's own puzzles.
              aria-label={say("A name for them")}
              placeholder={say("A name for them")}
              maxLength={60}
              dir={title ? "auto" : undefined}
              value={title}
              onInput={({ currentTarget }) => change({ title: currentTarget.value })}
            />
            <textarea
              aria-label={howToWritePuzzles}
              placeholder={howToWritePuzzles}
              maxLength={2000}
              dir={questions ? "auto" : undefined}
              value={questions}
              onInput={({ currentTarget }) => change({ questions: currentTarget.value })}
            />
          </Field>
        )}
      </div>
      <Field name={say("When")}>
        {/* Translators: This is the day on which a task starts. */}
        <DayBox label={say("Starts")} day={start} min={state.today} onDay={setStart} />
        {/* Translators: The day by which a task is due follows. */}
        {!drafting && <DayBox label={say("Do by")} day={day} min={state.today} onDay={setDay} />}
        <Chip on={homework} onPress={() => setHomework(!homework)}>
          {say("Homework")}
        </Chip>
        <Button class="button go" icon={drafting ? "plus" : "tick"} onPress={set}>
          {drafting ? say("Add to the draft") : say("Set this task")}
        </Button>
        {kind === "game" && (
          <>
            <p class="also">
              {say("Game code:")}{" "}
              <b class="code" dir="ltr">
                {state.code}
              </b>
            </p>
            {/* Translators: This button shuffles the game's cards again. */}
            <Button onPress={() => link.act({ type: "deal" })}>{say("New deal")}</Button>
          </>
        )}
      </Field>
    </>
  );
}
