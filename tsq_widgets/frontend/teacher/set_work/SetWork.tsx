import { say } from "../../shared/language/sentences";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { Frame } from "../../shared/parts/Frame";
import type { SetWorkProtocol, SetWorkView } from "../../shared/protocol";
import { type LinkTo, type Model, useLink } from "../../shared/shell/link";
import { ClassList } from "../common/ClassList";
import { Field } from "../common/Field";
import { isAlone, KeepClass } from "../common/KeepClass";
import { ListAsRead } from "../common/ListAsRead";
import { TaskForm } from "./TaskForm";
import { TaskList } from "./TaskList";
import { Draft, Focuses, Hiding } from "./Week";

export interface SetWorkProps {
  state: SetWorkView;
  link: LinkTo<SetWorkProtocol>;
}

export function SetWork({ model }: { model: Model }) {
  const { state, link, silence } = useLink<SetWorkProtocol>(model);
  const shown = orSilence(silence, state.feedback ?? prompt(state.notice ?? ""));
  return (
    <Frame title={state.title}>
      <div class="sheet">
        <KeepClass {...{ state, link }} />
        {state.plan.draft ? (
          <Draft {...{ state, link }} draft={state.plan.draft} />
        ) : (
          <Focuses {...{ state, link }} />
        )}
        <h2>{state.plan.draft ? say("One more task") : say("One task")}</h2>
        <TaskForm {...{ state, link }} />
        <p role="status" class={`said ${shown.tone}`}>
          {shown.message}
        </p>
        <TaskList {...{ state, link }} />
        <Hiding {...{ state, link }} />
        {isAlone(state) && (
          <Field name={say("Class")}>
            <ClassList {...{ state, link }} />
          </Field>
        )}
        <ListAsRead {...{ state, link }} />
      </div>
    </Frame>
  );
}
