import { orSilence, prompt } from "../../shared/parts/Feedback";
import { Frame } from "../../shared/parts/Frame";
import { Line } from "../../shared/parts/form";
import type { SetWorkProtocol, SetWorkView } from "../../shared/protocol";
import { type LinkTo, type Model, useLink } from "../../shared/shell/link";
import { ClassList } from "../common/ClassList";
import { KeepClass } from "../common/KeepClass";
import { ListAsRead } from "../common/ListAsRead";
import { Printing } from "../common/Printing";
import { TaskForm } from "./TaskForm";
import { TaskList } from "./TaskList";
import { words } from "./words";

export interface SetWorkProps {
  state: SetWorkView;
  link: LinkTo<SetWorkProtocol>;
}

export function SetWork({ model }: { model: Model }) {
  const { state, link, silence } = useLink<SetWorkProtocol>(model);
  const shown = orSilence(silence, state.feedback ?? prompt(state.notice ?? ""));
  const sheets = {
    dice: words.worksheets(state.school_class.pupils.length),
    facts: words.factSheets,
    cards: words.cards,
  };
  return (
    <Frame title={state.title}>
      <div class="sheet">
        <TaskForm {...{ state, link }} />
        <p role="status" class={`said ${shown.tone}`}>
          {shown.message}
        </p>
        <TaskList {...{ state, link }} />
        <Line name={words.classList}>
          <ClassList {...{ state, link }} />
        </Line>
        <ListAsRead {...{ state, link }} />
        <Printing
          link={link}
          kinds={sheets}
          start={(kind, paper) => link.ask({ type: "print", kind, paper }, true)}
        />
        <KeepClass {...{ state, link }} />
      </div>
    </Frame>
  );
}
