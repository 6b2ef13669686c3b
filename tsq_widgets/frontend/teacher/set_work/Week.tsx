// The focus, the draft of a week on it, and what pupils cannot open yet.
import { useState } from "preact/hooks";
import { Button } from "../../shared/parts/Button";
import { Chip } from "../../shared/parts/form";
import type { DraftView, Focus } from "../../shared/protocol";
import { DayBox } from "../common/DayBox";
import { Field } from "../common/Field";
import type { SetWorkProps } from "./SetWork";
import { words } from "./words";

const TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const NO_FOCUS: Focus = { tables: [], squares: false };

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
    <section class="details" aria-label={words.focus}>
      <h2>{words.focus}</h2>
      {focuses.length === 0 && <p>{words.noFocus}</p>}
      {focuses.map((each) => (
        <fieldset
          key={each.id}
          class="row"
          aria-label={words.focusIs(each.group || words.wholeClass, each.name)}
        >
          <b>{words.focusIs(each.group || words.wholeClass, each.name)}</b> {words.since(each.since)}
          <Button
            class={each.has_week ? "button" : "button go"}
            icon="wand"
            onPress={() => link.act({ type: "draft", period: each.id })}
          >
            {each.has_week ? words.draftAgain : words.draftWeek}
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
            {words.endFocus}
          </Button>
        </fieldset>
      ))}
      <Field name={words.newFocus}>
        {TABLES.map((table) => (
          <Chip
            key={table}
            label={words.focusOn(table)}
            on={focus.tables.includes(table)}
            onPress={() => toggle(table)}
          >
            {table}
          </Chip>
        ))}
        <Chip
          label={words.focusOnSquares}
          on={focus.squares}
          onPress={() => setFocus({ ...focus, squares: !focus.squares })}
        >
          {words.squares}
        </Chip>
      </Field>
      {(focus.tables.length > 0 || focus.squares) && (
        <Field name={words.focusFor}>
          {["", ...state.school_class.groups].map((name) => (
            <Chip key={name} on={name === group} onPress={() => setGroup(name)}>
              {name || words.wholeClass}
            </Chip>
          ))}
          <DayBox label={words.from} day={since || state.today} min={state.today} onDay={setSince} />
          <Button class="button go" icon="tick" onPress={set}>
            {words.setFocus}
          </Button>
        </Field>
      )}
    </section>
  );
}

export function Draft({ link, draft }: SetWorkProps & { draft: DraftView }) {
  const days = [...new Set([...draft.days, ...draft.tasks.flatMap((each) => each.start ?? [])])].sort();
  const heading = words.draftFor(draft.group || words.wholeClass);
  return (
    <section class="details" aria-label={heading}>
      <h2>{heading}</h2>
      <p>{words.aboutDraft}</p>
      <div class="week">
        {days.map((day) => (
          <section key={day} aria-label={words.byDay(day)}>
            <h3>{words.byDay(day)}</h3>
            {draft.tasks.map(
              ({ name, start, homework }, at) =>
                start === day && (
                  <div key={`${at} ${name}`} class={homework ? "planned homework" : "planned"}>
                    <p>
                      {homework && <b>{words.homework}:</b>} {name}
                    </p>
                    <select
                      aria-label={words.moveTo(name)}
                      value={day}
                      onChange={({ currentTarget }) =>
                        link.act({ type: "change_draft", at, start: currentTarget.value })
                      }
                    >
                      {days.map((each) => (
                        <option key={each} value={each}>
                          {words.byDay(each)}
                        </option>
                      ))}
                    </select>
                    <Button
                      icon="close"
                      label={words.takeOut(name)}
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
          {words.setWeek}
        </Button>
        <Button onPress={() => link.act({ type: "finish_draft", keep: false })}>{words.dropDraft}</Button>
      </div>
    </section>
  );
}

export function Hiding({ state, link }: SetWorkProps) {
  const { hidden } = state.plan;
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{words.hiding(hidden.length)}</summary>
      {isOpen && (
        <div class="details">
          <p>{words.aboutHiding}</p>
          {Object.entries(state.tiles).map(([shelf, tiles]) => (
            <Field key={shelf} name={shelf}>
              {Object.entries(tiles).map(([tile, name]) => (
                <Chip
                  key={tile}
                  label={words.hide(name)}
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
