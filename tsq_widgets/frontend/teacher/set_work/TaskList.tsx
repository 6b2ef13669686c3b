import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shared/parts/Button";
import { TextBox } from "../../shared/parts/TextBox";
import type { SharedTask, TaskRow } from "../../shared/protocol";
import { isLite, serverAddress } from "../../shared/shell/server";
import { SharedLink } from "../common/SharedLink";
import { Picture } from "../common/WhoseWork";
import type { SetWorkProps } from "./SetWork";
import { words } from "./words";

const FEW = 3;

export function TaskList({ state, link }: SetWorkProps) {
  const [sharing, setSharing] = useState<string | null>(null);
  const shared = state.tasks.find((each) => each.id === sharing);
  const [showsAll, setShowsAll] = useState(false);
  // Tasks with no first day are listed the latest first, and a planned week in its order.
  const planned = state.tasks.filter((each) => each.start).reverse();
  planned.sort((one, other) => (one.start ?? "").localeCompare(other.start ?? ""));
  const shown = [...state.tasks.filter((each) => !each.start), ...planned].filter(
    (each) => showsAll || !each.start || (each.day ?? state.today) >= state.today,
  );
  if (state.tasks.length + state.withdrawn.length === 0) return <p>{words.howItTravels}</p>;
  return (
    <section class="scrolls" aria-label={words.tasks}>
      {shared && <Sharing {...{ state, link }} task={shared} onClose={() => setSharing(null)} />}
      <table class="listed">
        <tr>
          {words.heads.map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
        {shown.map((task) => (
          <tr key={task.id}>
            <th scope="row">
              <SetFor {...{ state, task }} />
            </th>
            <td>
              {task.name} {task.homework && <small>{words.isHomework}</small>}
            </td>
            <td>{words.byDay(task.start)}</td>
            <td>{words.byDay(task.day)}</td>
            <td>{words.doneOf(task.done, task.out_of)}</td>
            <td class="typed">{task.code}</td>
            <td>
              <div class="row">
                <Button onPress={() => setSharing(task.id)}>{words.share}</Button>
                <Button onPress={() => link.act({ type: "withdraw", id: task.id })}>{words.withdraw}</Button>
              </div>
            </td>
          </tr>
        ))}
      </table>
      {shown.length < state.tasks.length && (
        <Button onPress={() => setShowsAll(true)}>{words.earlier(state.tasks.length - shown.length)}</Button>
      )}
      {state.withdrawn.length > 0 && (
        <details open={state.withdrawn.length <= FEW}>
          <summary>{words.withdrawn(state.withdrawn.length)}</summary>
          {state.withdrawn.map(({ id, name, set_for, done, out_of }) => (
            <div key={id} class="row">
              <Button
                class="chip"
                icon="undo"
                onPress={() => link.act({ type: "withdraw", id, withdrawn: false })}
              >
                {words.putBack(name)}
              </Button>
              <small>{words.wasFor(set_for, done, out_of)}</small>
            </div>
          ))}
        </details>
      )}
    </section>
  );
}

function SetFor({ state, task }: { state: SetWorkProps["state"]; task: TaskRow }) {
  const named = state.members.filter((each) => task.pupils.includes(each.key));
  if (named.length === 0 || named.length > FEW) return <>{task.set_for}</>;
  return (
    <>
      {named.map(({ key, name, picture }, at) => (
        <span key={key}>
          {at > 0 && ", "}
          <Picture strength={picture} />
          <bdi>{name}</bdi>
        </span>
      ))}
    </>
  );
}

function Sharing({ state, link, task, onClose }: SetWorkProps & { task: TaskRow; onClose(): void }) {
  const [shared, setShared] = useState<SharedTask | null>(null);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [shared]);
  const address = state.address || (state.needs_sign_in ? "" : pupilsPage());
  useEffect(() => {
    setShared(null);
    if (address) link.ask({ type: "share", id: task.id, address }).then(setShared);
  }, [task.id, address]);
  return (
    <div class="street sharing" ref={box}>
      {shared && <SharedLink {...shared} />}
      <div>
        <h2>
          {task.set_for}: {task.name}
        </h2>
        {!address && <p>{words.noLink}</p>}
        {/\/\/(localhost|127\.|\[::1)/.test(address) && <p>{words.onlyHere}</p>}
        {task.code && <p>{words.orType(task.code)}</p>}
        <p>{words.address}:</p>
        <TextBox
          key={address}
          label={words.address}
          go={words.changeAddress}
          first={address}
          most={500}
          onText={(address) => link.act({ type: "address", address })}
        />
        <Button icon="close" onPress={onClose}>
          {words.close}
        </Button>
      </div>
    </div>
  );
}

/** It is beside the teacher's, in Voilà or on a JupyterLite site. A hub sends each pupil to their own. */
function pupilsPage(): string {
  if (isLite()) return serverAddress();
  const folder = /\/(?:render|tree|notebooks)\/(.*\/)?[^/]*$/.exec(location.pathname)?.[1] ?? "";
  const server = serverAddress().replace(/\/user\/[^/]+\/$/, "/hub/user-redirect/");
  return `${server}voila/render/${folder}pupils-page.ipynb`;
}
