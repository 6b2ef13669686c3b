import { useState } from "preact/hooks";
import { Button } from "../../shared/parts/Button";
import { Frame } from "../../shared/parts/Frame";
import { Chip } from "../../shared/parts/form";
import { Mute } from "../../shared/parts/Mute";
import type { HomeView, PupilsHomeProtocol } from "../../shared/protocol";
import { HandOver, Who } from "../../shared/record/Who";
import { type LinkTo, type Model, useLink } from "../../shared/shell/link";
import { useTrouble, Within } from "../../teacher/menu/Menu";
import { Album } from "./Album";
import { City } from "./City";
import { useLinkedTask } from "./Tasks";
import { words } from "./words";

export interface HomeProps {
  state: HomeView;
  link: LinkTo<PupilsHomeProtocol>;
}

export function Home({ model }: { model: Model }) {
  const { state, link, silence } = useLink<PupilsHomeProtocol>(model);
  const trouble = useTrouble(state, silence);
  useLinkedTask({ state, link });
  if (state.inside) {
    return (
      <div class="frame inside">
        <Within inside={state.inside} link={link}>
          {state.task_done && <b class="task-done">✓ {words.taskDone}</b>}
        </Within>
        {trouble}
        {state.album && <Album {...{ state, link }} album={state.album} />}
      </div>
    );
  }
  const tools = (
    <>
      <HandOver {...{ state, link }} />
      <Mute desk={state.desk} />
    </>
  );
  return (
    <Frame title={state.title} tools={tools}>
      <Who {...{ state, link, silence }} showsWork>
        {trouble}
        {state.city && (
          <City {...{ state, link }} city={state.city}>
            <Choices {...{ state, link }} />
          </City>
        )}
      </Who>
    </Frame>
  );
}

function Choices({ state, link }: HomeProps) {
  const [code, setCode] = useState("");
  const go = () => code.trim() && link.act({ type: "code", code });
  return (
    <div class="row choices">
      <fieldset class="row" aria-label={words.level}>
        {state.levels.map((level) => (
          <Chip key={level} on={level === state.level} onPress={() => link.act({ type: "level", level })}>
            {words.levels[level]?.[0]}
          </Chip>
        ))}
      </fieldset>
      <div class="row">
        <input
          type="text"
          value={code}
          aria-label={words.gameCode}
          placeholder={words.gameCode}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          onInput={({ currentTarget }) => setCode(currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && go()}
          data-typing
        />
        <Button onPress={go}>{words.useCode}</Button>
      </div>
    </div>
  );
}
