import { useState } from "preact/hooks";
import { language } from "../../shared/language/language";
import { plural, say, sayAs } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { Frame } from "../../shared/parts/Frame";
import { Chip } from "../../shared/parts/form";
import { TextBox } from "../../shared/parts/TextBox";
import type { RegisterProtocol, RegisterRow, RegisterView } from "../../shared/protocol";
import { type LinkTo, type Model, useLink } from "../../shared/shell/link";
import { ClassList } from "../common/ClassList";
import { Field } from "../common/Field";
import { KeepClass } from "../common/KeepClass";
import { ListAsRead } from "../common/ListAsRead";
import { Picture, WhoseWork } from "../common/WhoseWork";
import { SupportForm, supportInWords } from "./SupportForm";

interface Props {
  state: RegisterView;
  link: LinkTo<RegisterProtocol>;
}

export function Register({ model }: { model: Model }) {
  const { state, link, silence } = useLink<RegisterProtocol>(model);
  const shown = orSilence(
    silence,
    state.feedback ??
      prompt(
        state.rows.length
          ? ""
          : say("Give a list of names, or let pupils appear here as their work arrives."),
      ),
  );
  return (
    <Frame title={state.title}>
      <div class="sheet">
        <KeepClass {...{ state, link }} />
        <Field name={say("Class")}>
          <ClassList {...{ state, link }} />
        </Field>
        <TaughtIn {...{ state, link }} />
        <Field name={say("Groups")}>
          {state.school_class.groups.map((name) => (
            <Button
              key={name}
              class="chip"
              icon="close"
              label={say("Remove the group {name}", { name })}
              onPress={() => link.act({ type: "group", name, wanted: false })}
            >
              <bdi>{name}</bdi>
            </Button>
          ))}
          {state.removed_groups.map((name) => (
            <Button
              key={name}
              class="chip gone"
              icon="undo"
              onPress={() => link.act({ type: "group", name })}
            >
              {/* Translators: This button undoes the removal of a task or a group. */}
              {say("Put back “{name}”", { name })}
            </Button>
          ))}
          <TextBox
            label={say("A new group")}
            go={say("Add group")}
            most={30}
            onText={(name) => link.act({ type: "group", name })}
          />
        </Field>
        {state.school_class.groups.length > 0 && (
          <details>
            <summary>{say("Support for a whole group")}</summary>
            {Object.entries(state.groups_support).map(([group, support]) => (
              <Field key={group} name={group}>
                <SupportForm {...{ state, link, support }} whose={{ group }} />
              </Field>
            ))}
          </details>
        )}
        <p role="status" class={`said ${shown.tone}`}>
          {shown.message}
        </p>
        <ListAsRead {...{ state, link }} />
        {state.queries.map((query) => (
          <WhoseWork
            key={query.text + query.pupil_id}
            query={query}
            onLink={(request) => link.act(request)}
          />
        ))}
        {state.rows.length > 0 && (
          <div class="scrolls">
            <table class="listed">
              <tr>
                {headings().map((head, at) => (
                  <th key={at}>{head}</th>
                ))}
              </tr>
              {state.rows.map((row) => (
                <Row key={row.key + row.name} {...{ state, link, row }} />
              ))}
            </table>
          </div>
        )}
        <TextBox
          label={say("One more pupil")}
          go={say("Add pupil")}
          onText={(name) => link.act({ type: "add", name })}
        />
      </div>
    </Frame>
  );
}

function TaughtIn({ state, link }: Props) {
  // Translators: The name of the language that the class is taught in follows.
  const name = say("Taught in");
  return (
    <Field name={name}>
      <select
        aria-label={name}
        value={state.taught_in}
        onChange={({ currentTarget }) => link.act({ type: "taught_in", code: currentTarget.value })}
      >
        {Object.entries(language.names).map(([code, ownName]) => (
          <option key={code} value={code} lang={code}>
            {ownName}
          </option>
        ))}
      </select>
      <small>{say("The projector shows this language, and any pupil can switch to it with one tap.")}</small>
    </Field>
  );
}

function headings(): string[] {
  return [
    say("Pupil"),
    say("Groups"),
    // Translators: This is the extra help that a pupil is given, such as more time.
    say("Support"),
    sayAs("what a pupil has done", "Work"),
    sayAs("a column of buttons", "More"),
  ];
}

function Row({ state, link, row }: Props & { row: RegisterRow }) {
  const [changing, setChanging] = useState(false);
  const { key } = row;
  return (
    <>
      <tr>
        <th scope="row">
          <Picture strength={row.picture} />
          <bdi>{row.label}</bdi> {/* Translators: It follows a pupil's name. The blank is their nickname. */}
          {row.nickname && <small>{say("plays as {name}", { name: row.nickname })}</small>}
        </th>
        <td>
          <div class="row">
            {state.school_class.groups.map((name) => (
              <Chip
                key={name}
                on={row.groups.includes(name)}
                onPress={() =>
                  link.act({ type: "put", key, group: name, member: !row.groups.includes(name) })
                }
              >
                <bdi>{name}</bdi>
              </Chip>
            ))}
          </div>
        </td>
        <td>
          <small>{supportInWords(state, row.support)}</small>
        </td>
        <td>
          {row.answers === null
            ? sayAs("answers", "None yet")
            : plural("{count} answer", "{count} answers", row.answers)}{" "}
          {/* Translators: Some work was taken to be this pupil's because it has their name. */}
          {row.merged.some((each) => each.guessed) && <small>{say("(matched by name)")}</small>}
        </td>
        <td>
          <Chip on={changing} onPress={() => setChanging(!changing)}>
            {/* Translators: This button opens a pupil's details, to change them. */}
            {say("Change")}
          </Chip>
        </td>
      </tr>
      {changing && (
        <tr>
          <td colSpan={5}>
            <Changes {...{ state, link, row }} />
          </td>
        </tr>
      )}
    </>
  );
}

function sureToErase({ label: name, answers }: RegisterRow): string {
  return answers === null
    ? say("Erase {name}? Their name, groups and secret pictures go. This can't be undone.", { name })
    : plural(
        "Erase {name}? Their name, groups, secret pictures, games, task results and {count} answer go. This can't be undone.",
        "Erase {name}? Their name, groups, secret pictures, games, task results and {count} answers go. This can't be undone.",
        answers,
        { name },
      );
}

function Changes({ state, link, row }: Props & { row: RegisterRow }) {
  const [erasing, setErasing] = useState(false);
  const [into, setInto] = useState("");
  const { key, name, label } = row;
  const others = state.rows.filter((each) => each.key !== key);
  const other = others.find((each) => each.key === into);
  if (erasing) {
    return (
      <div class="row query">
        <b role="alert">{sureToErase(row)}</b>
        <Button onPress={() => setErasing(false)} next>
          {say("Cancel")}
        </Button>
        {row.listed && (row.answers !== null || row.has_secret) && (
          <Button onPress={() => link.act({ type: "remove", key, keep_name: true })}>
            {say("Erase the work, keep the name")}
          </Button>
        )}
        <Button class="button attack" onPress={() => link.act({ type: "remove", key })}>
          {say("Yes, erase")}
        </Button>
      </div>
    );
  }
  return (
    <div class="changes">
      <div class="row">
        <SupportForm {...{ state, link }} support={row.own_support} whose={{ key }} />
      </div>
      <div class="row">
        <TextBox
          label={say("Their name")}
          go={say("Rename")}
          first={name}
          onText={(name) => link.act({ type: "rename", key, name })}
        />
        <select
          // Translators: It heads a menu of other pupils' names.
          aria-label={say("Is the same pupil as…")}
          value={other ? into : ""}
          onChange={({ currentTarget }) => setInto(currentTarget.value)}
        >
          {[{ key: "", label: say("Is the same pupil as…") }, ...others].map((each) => (
            <option key={each.key} value={each.key}>
              {each.label}
            </option>
          ))}
        </select>
        {other && (
          <Button onPress={() => link.act({ type: "merge", key, into })}>
            {say("Merge {one} and {other}", { one: label, other: other.label })}
          </Button>
        )}
        {row.has_secret && (
          <Button onPress={() => link.act({ type: "clear_secret", key })}>
            {say("Clear their secret pictures")}
          </Button>
        )}
        <Button onPress={() => setErasing(true)}>{say("Erase…")}</Button>
      </div>
      {row.merged.map((each) => (
        <div key={each.key} class="row">
          <p>
            {each.guessed
              ? say("Work by “{name}” is counted as theirs only because the name fits.", { name: each.name })
              : say("“{name}” was merged into this pupil.", { name: each.name })}
          </p>
          <Button icon="undo" onPress={() => link.act({ type: "split", key: each.key })}>
            {say("That is someone else")}
          </Button>
        </div>
      ))}
    </div>
  );
}
