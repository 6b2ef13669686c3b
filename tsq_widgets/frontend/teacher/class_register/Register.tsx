import { useState } from "preact/hooks";
import { Button } from "../../shared/parts/Button";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { Frame } from "../../shared/parts/Frame";
import { Chip, Line } from "../../shared/parts/form";
import { TextBox } from "../../shared/parts/TextBox";
import type { RegisterProtocol, RegisterRow, RegisterView } from "../../shared/protocol";
import { type LinkTo, type Model, useLink } from "../../shared/shell/link";
import { ClassList } from "../common/ClassList";
import { KeepClass } from "../common/KeepClass";
import { ListAsRead } from "../common/ListAsRead";
import { words } from "./words";

interface Props {
  state: RegisterView;
  link: LinkTo<RegisterProtocol>;
}

export function Register({ model }: { model: Model }) {
  const { state, link, silence } = useLink<RegisterProtocol>(model);
  const shown = orSilence(silence, state.feedback ?? prompt(state.rows.length ? "" : words.nobody));
  return (
    <Frame title={state.title}>
      <div class="sheet">
        <Line name={words.classList}>
          <ClassList {...{ state, link }} />
        </Line>
        <Line name={words.groups}>
          {state.school_class.groups.map((name) => (
            <Button
              key={name}
              class="chip"
              icon="close"
              label={words.removeGroup(name)}
              onPress={() => link.act({ type: "group", name, wanted: false })}
            >
              {name}
            </Button>
          ))}
          <TextBox
            label={words.newGroup}
            go={words.addGroup}
            most={30}
            onText={(name) => link.act({ type: "group", name })}
          />
        </Line>
        <p role="status" class={`said ${shown.tone}`}>
          {shown.message}
        </p>
        <ListAsRead {...{ state, link }} />
        {state.rows.length > 0 && (
          <div class="scrolls">
            <table class="listed">
              <tr>
                {words.heads.map((head) => (
                  <th key={head}>{head}</th>
                ))}
              </tr>
              {state.rows.map((row) => (
                <Row key={row.key + row.name} {...{ state, link, row }} />
              ))}
            </table>
          </div>
        )}
        <TextBox
          label={words.newPupil}
          go={words.addPupil}
          onText={(name) => link.act({ type: "add", name })}
        />
        <KeepClass {...{ state, link }} />
      </div>
    </Frame>
  );
}

function Row({ state, link, row }: Props & { row: RegisterRow }) {
  const [changing, setChanging] = useState(false);
  const { key } = row;
  return (
    <>
      <tr>
        <th scope="row">
          <bdi>{row.name}</bdi> {row.nickname && <small>{words.playsAs(row.nickname)}</small>}
        </th>
        <td>
          <div class="row">
            {state.school_class.groups.map((name) => (
              <Chip
                key={name}
                on={name === row.group}
                onPress={() => link.act({ type: "put", key, group: name === row.group ? "" : name })}
              >
                {name}
              </Chip>
            ))}
          </div>
        </td>
        <td>{words.answers(row.answers)}</td>
        <td>
          <Chip on={changing} onPress={() => setChanging(!changing)}>
            {words.change}
          </Chip>
        </td>
      </tr>
      {changing && (
        <tr>
          <td colSpan={4}>
            <Changes {...{ state, link, row }} />
          </td>
        </tr>
      )}
    </>
  );
}

function Changes({ state, link, row: { key, name } }: Props & { row: RegisterRow }) {
  const [removing, setRemoving] = useState(false);
  const [into, setInto] = useState("");
  const others = state.rows.filter((each) => each.key !== key);
  const other = others.find((each) => each.key === into);
  if (removing) {
    return (
      <div class="row query">
        <b role="alert">{words.sure(name)}</b>
        <Button onPress={() => setRemoving(false)} next>
          {words.cancel}
        </Button>
        <Button class="button attack" onPress={() => link.act({ type: "remove", key })}>
          {words.yesRemove}
        </Button>
      </div>
    );
  }
  return (
    <div class="row">
      <TextBox
        label={words.newName}
        go={words.rename}
        first={name}
        onText={(name) => link.act({ type: "rename", key, name })}
      />
      <select
        aria-label={words.sameAs}
        value={into}
        onChange={({ currentTarget }) => setInto(currentTarget.value)}
      >
        {[{ key: "", name: words.sameAs }, ...others].map((each) => (
          <option key={each.key} value={each.key}>
            {each.name}
          </option>
        ))}
      </select>
      {other && (
        <Button onPress={() => link.act({ type: "merge", key, into })}>
          {words.merge(name, other.name)}
        </Button>
      )}
      <Button onPress={() => setRemoving(true)}>{words.remove}</Button>
    </div>
  );
}
