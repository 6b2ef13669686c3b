import { useState } from "preact/hooks";
import { language } from "../../shared/language/language";
import { plural, say, sayAs } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { Frame } from "../../shared/parts/Frame";
import { Chip } from "../../shared/parts/form";
import type { Print, PrinterProtocol, Printing } from "../../shared/protocol";
import { downloadBinary } from "../../shared/shell/files";
import { type Model, useLink } from "../../shared/shell/link";
import { DayBox } from "../common/DayBox";
import { Field } from "../common/Field";
import { useForWhom } from "../common/ForWhom";
import { KeepClass } from "../common/KeepClass";

const TABLES = Array.from({ length: 12 }, (_, at) => at + 1);
const MOST_FOCUSES = 8;

export function Printer({ model }: { model: Model }) {
  const { state, link, silence } = useLink<PrinterProtocol>(model);
  const { line, whom } = useForWhom(state);
  const [form, setForm] = useState({
    paper: "a4",
    level: "rulebook",
    tables: [] as number[],
    since: "",
    until: "",
    language: "",
  });
  const change = (changes: Partial<typeof form>) => setForm({ ...form, ...changes });
  const [job, setJob] = useState<Printing | null>(null);
  const [notice, setNotice] = useState("");
  const print = async (kind: Print["kind"], focus: string) => {
    setJob({ done: 0, about: 1, file: null });
    const days = { since: form.since || null, until: form.until || null };
    let now = await link.ask({ type: "print", ...form, ...days, ...whom, kind, focus }, true);
    while (now && !now.file) {
      setJob(now);
      now = await link.ask({ type: "print_more" }, true);
    }
    if (now?.file) downloadBinary(now.file);
    setNotice(now?.file?.notice ?? "");
    setJob(null);
  };
  const button = (kind: Print["kind"], name: string, focus = "") => (
    <Button key={kind + focus} icon="save" disabled={!!job} onPress={() => print(kind, focus)}>
      {name}
    </Button>
  );
  const [group] = whom.groups;
  const chosen = state.members.filter((each) =>
    group ? each.groups.includes(group) : whom.pupils.length ? whom.pupils.includes(each.key) : each.in_class,
  );
  const toggle = (table: number) =>
    change({ tables: TABLES.filter((each) => form.tables.includes(each) !== (each === table)) });
  const shown = orSilence(
    silence,
    state.feedback ?? (notice ? { tone: "refusal", message: notice } : prompt("")),
  );
  // Translators: This is the size of paper that is used in the United States.
  const papers = { a4: "A4", letter: sayAs("paper size", "Letter") };
  const levels: Record<string, string> = {
    adding: say("Adding"),
    tables: say("Tables"),
    squares: say("Squares"),
    rulebook: say("Rulebook"),
  };
  return (
    <Frame title={state.title}>
      <div class="sheet for-teacher">
        <KeepClass {...{ state, link }} />
        {line}
        <Field name={say("Paper")}>
          {Object.entries(papers).map(([paper, name]) => (
            <Chip key={paper} on={form.paper === paper} onPress={() => change({ paper })}>
              {name}
            </Chip>
          ))}
          {job && <progress aria-label={say("Making the PDF…")} value={job.done} max={job.about + 1} />}
        </Field>
        <Field name={sayAs("a language", "Print in")}>
          <select
            aria-label={sayAs("a language", "Print in")}
            value={form.language}
            onChange={({ currentTarget }) => change({ language: currentTarget.value })}
          >
            <option value="">{say("Each pupil's language")}</option>
            {Object.entries(language.names).map(([code, name]) => (
              <option key={code} value={code} lang={code}>
                {name}
              </option>
            ))}
          </select>
        </Field>
        <p role="status" class={`said ${shown.tone}`}>
          {shown.message}
        </p>
        <section>
          <h2>{say("To work on")}</h2>
          <Field name={say("Tables")}>
            <Chip on={form.tables.length === 0} onPress={() => change({ tables: [] })}>
              {say("Each pupil's focus")}
            </Chip>
            {TABLES.map((table) => (
              <Chip
                key={table}
                label={say("{table} times table", { table })}
                on={form.tables.includes(table)}
                onPress={() => toggle(table)}
              >
                {table}
              </Chip>
            ))}
          </Field>
          {form.tables.length === 0 && (
            <small>
              {say(
                "A pupil with no focus has the tables that the class list gave them, or else the level's.",
              )}
            </small>
          )}
          <Field name={say("Level")}>
            {state.levels.map((level) => (
              <Chip key={level} on={form.level === level} onPress={() => change({ level })}>
                {levels[level]}
              </Chip>
            ))}
          </Field>
          <div class="row">
            {button(
              "dice",
              chosen.length ? plural("1 worksheet", "{count} worksheets", chosen.length) : say("A worksheet"),
            )}
            {button("facts", say("× ÷ and gaps"))}
            {button("cards", say("Zombie cards"))}
          </div>
        </section>
        <section>
          <h2>{say("To take home")}</h2>
          <div class="row">
            <DayBox label={say("From")} day={form.since} onDay={(since) => change({ since })} />
            <DayBox label={say("To")} day={form.until} onDay={(until) => change({ until })} />
            {button("families", say("Pages for families"))}
            {button("certificates", say("Certificates"))}
          </div>
        </section>
        {state.focuses.length > 0 && (
          <section>
            <h2>{say("Before and after a focus")}</h2>
            <div class="row">
              {state.focuses.slice(0, MOST_FOCUSES).map(({ id, name }) => button("focus", name, id))}
            </div>
          </section>
        )}
      </div>
    </Frame>
  );
}
