import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/parts/Button";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { FileButton } from "../../shared/parts/FileButton";
import { Frame } from "../../shared/parts/Frame";
import type { Export, ReportProtocol, Demonstration as Shown } from "../../shared/protocol";
import { downloadBinary } from "../../shared/shell/files";
import { type Model, useLink } from "../../shared/shell/link";
import { addFiles } from "../common/adding";
import { ClassList } from "../common/ClassList";
import { KeepClass } from "../common/KeepClass";
import { ListAsRead } from "../common/ListAsRead";
import { Printing } from "../common/Printing";
import { WhoseWork } from "../common/WhoseWork";
import { Demonstration } from "./Demonstration";
import { Narrowing } from "./Narrowing";
import { words } from "./words";

export function ClassReport({ model }: { model: Model }) {
  const { state, link, silence } = useLink<ReportProtocol>(model);
  const [text, setText] = useState("");
  const [tooBig, setTooBig] = useState<string | null>(null);
  const [adding, setAdding] = useState(false);
  const [showing, setShowing] = useState<Shown | null>(null);
  useEffect(() => setText((old) => (state.feedback?.tone === "news" ? "" : old)), [state.feedback]);
  // A paste that failed has names in it.
  useEffect(() => setText(""), [state.hidden]);
  const add = async (files: File[]) => {
    setAdding(true);
    setTooBig(await addFiles(link, files));
    setAdding(false);
  };
  const save = async (kind: Export["kind"]) => {
    const file = await link.ask({ type: "export", kind });
    if (file) downloadBinary(file);
  };
  const dropped = (event: DragEvent) => {
    // JupyterLab would take a dropped file for itself.
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") add([...(event.dataTransfer?.files ?? [])]);
  };
  const pressed = async (event: MouseEvent) => {
    const { do: action, which = "" } = (event.target as Element).closest("button")?.dataset ?? {};
    if (action === "pupil") link.act({ type: "pupil", origin: which });
    else if (action === "show") setShowing(await link.ask({ type: "show", mistake: which }));
    else if (action) link.act({ type: "follow_up", mistake: which || null });
  };
  if (showing) {
    return (
      <Frame title={state.title}>
        <Demonstration shown={showing} onClose={() => setShowing(null)} />
      </Frame>
    );
  }
  const shown = adding
    ? prompt(words.adding)
    : orSilence(silence, state.feedback ?? prompt(state.count ? "" : words.empty));
  return (
    <Frame title={state.title}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: "Add files" does the same without dragging */}
      <div class="sheet for-teacher" onDragOver={dropped} onDrop={dropped}>
        <Narrowing {...{ state, link }} />
        <div class="row" hidden={state.on_a_pupil}>
          <textarea
            aria-label={words.results}
            placeholder={words.results}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          <Button onPress={() => link.act({ type: "paste", text })}>{words.addResults}</Button>
          <FileButton many onFiles={add}>
            {words.addFiles}
          </FileButton>
        </div>
        <p role="status" class={`said ${shown.tone}`}>
          {shown.message} {tooBig && !state.hidden && words.tooBig(tooBig)}{" "}
          {adding && <progress aria-label={words.adding} />}
        </p>
        {state.queries.map((query) => (
          <WhoseWork
            key={query.text + query.pupil_id}
            query={query}
            onLink={(request) => link.act(request)}
          />
        ))}
        {/* This is the saved page's own template, which escapes all text */}
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the buttons inside it */}
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the same */}
        <div onClick={pressed} dangerouslySetInnerHTML={{ __html: state.html }} />
        <Printing
          link={link}
          kinds={state.on_a_pupil ? words.forOne : words.forHome}
          start={(kind, paper) => link.ask({ type: "print", kind, paper }, true)}
        />
        <div class="row" hidden={state.hidden || state.on_a_pupil}>
          <ClassList {...{ state, link }} />
        </div>
        <ListAsRead {...{ state, link }} />
        <div class="row">
          {(["html", "xlsx", "csv"] as const).map((kind) => (
            <Button key={kind} icon="save" onPress={() => save(kind)}>
              {words.saveAs[kind]}
            </Button>
          ))}
        </div>
        <KeepClass {...{ state, link }} />
      </div>
    </Frame>
  );
}
