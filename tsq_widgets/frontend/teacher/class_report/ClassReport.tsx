import { useEffect, useState } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { Frame } from "../../shared/parts/Frame";
import type { ClassQuestion, Export, ReportProtocol, Demonstration as Shown } from "../../shared/protocol";
import { downloadBinary } from "../../shared/shell/files";
import { type Model, useLink } from "../../shared/shell/link";
import { ClassList } from "../common/ClassList";
import { isAlone, KeepClass } from "../common/KeepClass";
import { ListAsRead } from "../common/ListAsRead";
import { WhoseWork } from "../common/WhoseWork";
import { Asking } from "../copies/Asking";
import type { Destination } from "../copies/Keeper";
import { Demonstration } from "./Demonstration";
import { Narrowing } from "./Narrowing";

export function ClassReport({ model }: { model: Model }) {
  const { state, link, silence } = useLink<ReportProtocol>(model);
  const [text, setText] = useState("");
  const [question, setQuestion] = useState<ClassQuestion | null>(null);
  const [showing, setShowing] = useState<Shown | null>(null);
  useEffect(() => setText((old) => (state.feedback?.tone === "news" ? "" : old)), [state.feedback]);
  // A paste that failed has names in it.
  useEffect(() => setText(""), [state.hidden]);
  const paste = async (choice?: Destination) => setQuestion(await link.ask({ type: "paste", text, choice }));
  const save = async (kind: Export["kind"]) => {
    const file = await link.ask({ type: "export", kind });
    if (file) downloadBinary(file);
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
  const shown = orSilence(
    silence,
    state.feedback ??
      prompt(
        state.count ? "" : say("Nothing is handed in yet. Paste pupils' results, or drop their files here."),
      ),
  );
  return (
    <Frame title={state.title}>
      <div class="sheet for-teacher">
        <KeepClass {...{ state, link }} hidesNames={state.hidden} />
        <Narrowing {...{ state, link }} />
        <div class="row" hidden={state.on_a_pupil || !!state.focus}>
          <textarea
            aria-label={say("Paste pupils' results here")}
            placeholder={say("Paste pupils' results here")}
            dir={text ? "auto" : undefined}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          <Button onPress={() => paste()}>{say("Add results")}</Button>
        </div>
        {question && (
          <Asking question={question} answer={(choice) => (choice ? paste(choice) : setQuestion(null))} />
        )}
        <p role="status" class={`said ${shown.tone}`}>
          {shown.message}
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
        <div class="row" hidden={state.hidden || state.on_a_pupil || !isAlone(state)}>
          <ClassList {...{ state, link }} />
        </div>
        <ListAsRead {...{ state, link }} />
        <div class="row" hidden={!!state.focus}>
          {waysToSave().map(([kind, name]) => (
            <Button key={kind} icon="save" onPress={() => save(kind)}>
              {name}
            </Button>
          ))}
        </div>
      </div>
    </Frame>
  );
}

function waysToSave(): [Export["kind"], string][] {
  return [
    ["html", say("Save as a page")],
    // Translators: A workbook is a spreadsheet file.
    ["xlsx", say("Save as a workbook")],
    ["csv", say("Save as CSV")],
  ];
}
