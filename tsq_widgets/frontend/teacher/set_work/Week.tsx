// The focus, the draft of a week on it, and what pupils cannot open yet.

import { useState } from "preact/hooks";
import { dayName, plural, say, sayAs } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { Chip } from "../../shared/parts/form";
import type { DraftView, Focus } from "../../shared/protocol";
import { DayBox } from "../common/DayBox";
import { Field } from "../common/Field";
import { GroupName } from "../common/GroupName";
import type { SetWorkProps } from "./SetWork";

const TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const NO_FOCUS: Focus = { tables: [], squares: false };

function focusName({ group, name }: { group: string; name: string }): string {
  const who = group || say("Whole class");
  // Translators: This is a group or the whole class, and then its task or the tables that it is working on.
  return say("{who}: {what}", { who, what: name });
}

export function Focuses({ state, link }: SetWorkProps) {
  const { focuses } = state.plan;
  const [chosenGroup, setGroup] = useState("");
  const group = state.school_class.groups.includes(chosenGroup) ? chosenGroup : "";
  const [focus, setFocus] = useState(NO_FOCUS);
  const [since, setSince] = useState("");
  const toggle = (table: number) =>
    setFocus({ ...focus, tables: TABLES.filter((each) => focus.tables.includes(each) !== (each === table)) });
  const set = () =>
    link.act({ type: "focus", group, focus, since: since || null }).then(() => setFocus(NO_FOCUS));
  return (
    // Translators: The focus is the times tables that the class is working on.
    <section class="details" aria-label={say("This week's focus")}>
      <h2>{say("This week's focus")}</h2>
      {focuses.length === 0 && (
        <p>{say("Choose tables, and missions, games, votes and worksheets all follow them.")}</p>
      )}
      {focuses.map((each) => (
        <fieldset key={each.id} class="row" aria-label={focusName(each)}>
          {/* Translators: The blank is the day on which a focus begins. */}
          <b>{focusName(each)}</b> {say("from {day}", { day: dayName(each.since) })}
          <Button
            class={each.has_week ? "button" : "button go"}
            icon="wand"
            onPress={() => link.act({ type: "draft", period: each.id })}
          >
            {each.has_week ? say("Draft another week") : say("Draft the week")}
          </Button>
          <Button
            onPress={() =>
              link.act({
                type: "focus",
                group: each.group,
                focus: NO_FOCUS,
                since: each.since > state.today ? each.since : null,
              })
            }
          >
            {/* Translators: This button ends a focus. */}
            {say("End it")}
          </Button>
        </fieldset>
      ))}
      <Field name={say("New focus")}>
        {TABLES.map((table) => (
          <Chip
            key={table}
            // Translators: The blank is the number of a times table.
            label={say("Focus on {table}", { table })}
            on={focus.tables.includes(table)}
            onPress={() => toggle(table)}
          >
            {table}
          </Chip>
        ))}
        <Chip
          label={say("Focus on squares")}
          on={focus.squares}
          onPress={() => setFocus({ ...focus, squares: !focus.squares })}
        >
          {/* Translators: These are the square numbers. */}
          {say("Squares")}
        </Chip>
      </Field>
      {(focus.tables.length > 0 || focus.squares) && (
        // Translators: The names of groups follow.
        <Field name={say("Focus for")}>
          {["", ...state.school_class.groups].map((name) => (
            <Chip key={name} on={name === group} onPress={() => setGroup(name)}>
              <GroupName name={name} />
            </Chip>
          ))}
          <DayBox
            label={sayAs("first day", "From")}
            day={since || state.today}
            min={state.today}
            onDay={setSince}
          />
          <Button class="button go" icon="tick" onPress={set}>
            {say("Set the focus")}
          </Button>
        </Field>
      )}
    </section>
  );
}

export function Draft({ link, draft }: SetWorkProps & { draft: DraftView }) {
  const days = [...new Set([...draft.days, ...draft.tasks.flatMap((each) => each.start ?? [])])].sort();
  const who = draft.group || say("Whole class");
  const heading = say("A draft of the week: {who}", { who });
  return (
    <section class="details" aria-label={heading}>
      <h2>{heading}</h2>
      <p>{say("Pupils see none of this until you set it, and then each task on its own day.")}</p>
      <div class="week">
        {days.map((day) => (
          <section key={day} aria-label={dayName(day)}>
            <h3>{dayName(day)}</h3>
            {draft.tasks.map(
              ({ name, start, homework }, at) =>
                start === day && (
                  <div key={`${at} ${name}`} class={homework ? "planned homework" : "planned"}>
                    <p>
                      {homework && <b>{say("Homework:")}</b>} <span dir="auto">{name}</span>
                    </p>
                    <select
                      // Translators: The blank is a task's name.
                      aria-label={say("The day of {name}", { name })}
                      value={day}
                      onChange={({ currentTarget }) =>
                        link.act({ type: "change_draft", at, start: currentTarget.value })
                      }
                    >
                      {days.map((each) => (
                        <option key={each} value={each}>
                          {dayName(each)}
                        </option>
                      ))}
                    </select>
                    <Button
                      icon="close"
                      // Translators: This button takes a task out of the week's plan.
                      label={say("Take out {name}", { name })}
                      onPress={() => link.act({ type: "change_draft", at, start: null })}
                    />
                  </div>
                ),
            )}
          </section>
        ))}
      </div>
      <div class="row">
        <Button class="button go" icon="tick" onPress={() => link.act({ type: "finish_draft", keep: true })}>
          {/* Translators: This button gives the planned tasks to the pupils. */}
          {say("Set this week")}
        </Button>
        <Button onPress={() => link.act({ type: "finish_draft", keep: false })}>
          {say("Throw the draft away")}
        </Button>
      </div>
    </section>
  );
}

export function Hiding({ state, link }: SetWorkProps) {
  const { hidden } = state.plan;
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {hidden.length
          ? plural("Hidden from pupils: {count} thing", "Hidden from pupils: {count} things", hidden.length)
          : say("Hide what pupils should not open yet")}
      </summary>
      {isOpen && (
        <div class="details">
          <p>
            {say(
              "Press what should be hidden. A pupil can still open it as a task, or when you send them there.",
            )}
          </p>
          {Object.entries(state.tiles).map(([shelf, tiles]) => (
            <Field key={shelf} name={shelf}>
              {Object.entries(tiles).map(([tile, name]) => (
                <Chip
                  key={tile}
                  label={say("Hide {name}", { name })}
                  on={hidden.includes(tile)}
                  onPress={() => link.act({ type: "hide", tile, hidden: !hidden.includes(tile) })}
                >
                  {name}
                </Chip>
              ))}
            </Field>
          ))}
        </div>
      )}
    </details>
  );
}
