import { LanguageMenu, OtherLanguage } from "../../shared/language/Choosing";
import { say } from "../../shared/language/sentences";
import { Frame } from "../../shared/parts/Frame";
import { Mute } from "../../shared/parts/Mute";
import type { HomeView, PupilsHomeProtocol } from "../../shared/protocol";
import { HandOver, Who } from "../../shared/record/Who";
import { type LinkTo, type Model, useLink } from "../../shared/shell/link";
import { useTrouble, Within } from "../../teacher/menu/Menu";
import { Back, Outdoors, useArrival } from "./Outdoors";
import { useLinkedTask } from "./Tasks";

export interface HomeProps {
  state: HomeView;
  link: LinkTo<PupilsHomeProtocol>;
}

export function Home({ model }: { model: Model }) {
  const { state, link, silence } = useLink<PupilsHomeProtocol>(model);
  const trouble = useTrouble(state, silence);
  useLinkedTask({ state, link });
  const top = useArrival(state);
  if (state.inside) {
    return (
      <div class="frame inside" ref={top}>
        <Within inside={state.inside} link={link} back={state.trail.length > 0 && <Back link={link} next />}>
          {state.task_done && <b class="task-done">✓ {say("Task done!")}</b>}
          {!state.inside.has_widget && <OtherLanguage />}
        </Within>
        {trouble}
      </div>
    );
  }
  const tools = (
    <>
      <HandOver {...{ state, link }} />
      <Mute desk={state.desk} />
      {!state.desk.door && <LanguageMenu by="pupil" />}
    </>
  );
  return (
    <Frame title={state.title} tools={tools}>
      <Who {...{ state, link, silence }} showsWork>
        {trouble}
        {state.city && <Outdoors {...{ state, link, top }} city={state.city} />}
      </Who>
    </Frame>
  );
}
