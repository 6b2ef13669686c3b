import { useEffect, useRef, useState } from "preact/hooks";
import { dayName, plural, say, sayAs } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { TextBox } from "../../shared/parts/TextBox";
import type { SharedTask, TaskRow } from "../../shared/protocol";
import { isLite, serverAddress } from "../../shared/shell/server";
import { SharedLink } from "../common/SharedLink";
import { Picture } from "../common/WhoseWork";
import type { SetWorkProps } from "./SetWork";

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
  if (state.tasks.length + state.withdrawn.length === 0)
    return (
      <p>
        {say(
          "With a shared folder, or in a live class, a task is waiting on each pupil's home page. Otherwise give its link.",
        )}
      </p>
    );
  return (
    <section class="scrolls" aria-label={say("Tasks that are set")}>
      {shared && <Sharing {...{ state, link }} task={shared} onClose={() => setSharing(null)} />}
      <table class="listed">
        <tr>
          {headings().map((head, at) => (
            <th key={at}>{head}</th>
          ))}
        </tr>
        {shown.map((task) => (
          <tr key={task.id}>
            <th scope="row">
              <SetFor {...{ state, task }} />
            </th>
            <td>
              <span dir="auto">{task.name}</span> {task.homework && <small>{say("(homework)")}</small>}
            </td>
            <td>{task.start && dayName(task.start)}</td>
            <td>{task.day && dayName(task.day)}</td>
            {/* Translators: This is how many pupils have done a task, out of all who were given it. */}
            <td>{say("{done} of {all}", { done: task.done, all: task.out_of })}</td>
            <td class="typed">
              <bdi dir="ltr">{task.code}</bdi>
            </td>
            <td>
              <div class="row">
                <Button onPress={() => setSharing(task.id)}>{say("Link and QR code")}</Button>
                {/* Translators: This button takes a task back from the pupils. */}
                <Button onPress={() => link.act({ type: "withdraw", id: task.id })}>{say("Withdraw")}</Button>
              </div>
            </td>
          </tr>
        ))}
      </table>
      {shown.length < state.tasks.length && (
        <Button onPress={() => setShowsAll(true)}>
          {plural(
            "Show {count} earlier task",
            "Show {count} earlier tasks",
            state.tasks.length - shown.length,
          )}
        </Button>
      )}
      {state.withdrawn.length > 0 && (
        <details open={state.withdrawn.length <= FEW}>
          <summary>
            {plural("Withdrawn: {count} task", "Withdrawn: {count} tasks", state.withdrawn.length)}
          </summary>
          {state.withdrawn.map(({ id, name, set_for, done, out_of }) => (
            <div key={id} class="row">
              <Button
                class="chip"
                icon="undo"
                onPress={() => link.act({ type: "withdraw", id, withdrawn: false })}
              >
                {say("Put back “{name}”", { name })}
              </Button>
              <small>
                {/* Translators: It says which pupils a task was for, and how many of them had done it. */}
                {plural(
                  "For {who}. {count} of {all} had done it.",
                  "For {who}. {count} of {all} had done it.",
                  done,
                  { who: set_for, all: out_of },
                )}
              </small>
            </div>
          ))}
        </details>
      )}
    </section>
  );
}

function headings(): string[] {
  return [
    sayAs("whom a task is for", "For"),
    say("Task"),
    say("Starts"),
    sayAs("the day a task is due", "By"),
    sayAs("how many pupils have finished", "Done"),
    // Translators: A pupil types this to open a task.
    say("Code"),
    sayAs("a column of buttons", "More"),
  ];
}

function SetFor({ state, task }: { state: SetWorkProps["state"]; task: TaskRow }) {
  const named = state.members.filter((each) => task.pupils.includes(each.key));
  if (named.length === 0 || named.length > FEW) return <bdi>{task.set_for}</bdi>;
  return (
    <>
      {named.map(({ key, name, picture }, at) => (
        <span key={key}>
          {at > 0 && sayAs("between things", ", ")}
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
        <h2>{say("{who}: {what}", { who: task.set_for, what: task.name })}</h2>
        {!address && (
          <p>
            {say(
              "There is no link to give, because this server would ask a pupil for your password. In a live class the task is on their home page already. To send it elsewhere, give the address of a Binder or a JupyterLite site.",
            )}
          </p>
        )}
        {/\/\/(localhost|127\.|\[::1)/.test(address) && (
          <p>{say("This address opens only on this computer.")}</p>
        )}
        {task.code && <p>{say("Or type this code on the home page: {code}", { code: task.code })}</p>}
        <p>{say("Address of the pupils' page:")}</p>
        <TextBox
          key={address}
          label={say("Address of the pupils' page")}
          go={say("Use this address")}
          first={address}
          most={500}
          onText={(address) => link.act({ type: "address", address })}
        />
        <Button icon="close" onPress={onClose}>
          {say("Close")}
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
