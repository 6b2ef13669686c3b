import { useEffect, useRef, useState } from "preact/hooks";
import { OpenPage } from "../../pupil/pages/Pages";
import { useTold } from "../../shared/hooks/useTold";
import { Button } from "../../shared/parts/Button";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { Frame } from "../../shared/parts/Frame";
import type { WriterProtocol } from "../../shared/protocol";
import { download, downloadBinary } from "../../shared/shell/files";
import { type Model, useLink } from "../../shared/shell/link";
import { store, storedJson } from "../../shared/shell/storage";
import { words } from "./words";

const DRAFT = "lesson-draft";
const TYPING_MS = 500;

export function LessonWriter({ model }: { model: Model }) {
  const { state, link, silence } = useLink<WriterProtocol>(model);
  const [told, tell] = useTold(state);
  const [draft, setDraft] = useState(() => ({ title: "", text: "", ...storedJson<object>(DRAFT) }));
  const read = draft.text === state.text && draft.title.trim().replace(/\s+/g, " ") === state.name;
  const timer = useRef(0);
  const write = async () => {
    clearTimeout(timer.current);
    if (!read) await link.act({ type: "write", ...draft });
  };
  useEffect(() => {
    store(DRAFT, JSON.stringify(draft));
    timer.current = setTimeout(write, TYPING_MS);
    return () => clearTimeout(timer.current);
  }, [draft]);
  const save = async () => {
    await write();
    await link.act({ type: "save" });
  };
  const saveCopy = async () => {
    await write();
    const file = await link.ask({ type: "download" });
    if (file) download(file.name, file.text);
  };
  const print = async (paper: string) => {
    await write();
    const file = await link.ask({ type: "print", paper }, true);
    if (file) downloadBinary(file);
    if (file?.notice) tell(prompt(file.notice));
  };
  const shown = orSilence(silence, told ?? prompt(words.howTo));
  return (
    <Frame title={state.title}>
      <div class="sheet writer">
        <div class="row">
          <input
            type="text"
            aria-label={words.name}
            placeholder={words.name}
            maxLength={60}
            value={draft.title}
            onInput={({ currentTarget }) => setDraft({ ...draft, title: currentTarget.value })}
          />
          <Button class="button go" icon="tick" onPress={save}>
            {words.save}
          </Button>
        </div>
        <div class="sides">
          <textarea
            aria-label={words.questions}
            placeholder={words.examples}
            maxLength={100_000}
            spellcheck={false}
            value={draft.text}
            onInput={({ currentTarget }) => setDraft({ ...draft, text: currentTarget.value })}
          />
          {draft.text ? (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and a keyboard must reach it
            <ol aria-label={words.answers} tabIndex={0}>
              {state.lines.map(({ asks, answer, trouble }, at) => (
                <li key={at} class={trouble ? "trouble" : undefined}>
                  {trouble ?? asks} {answer && <b>→ {answer}</b>}
                </li>
              ))}
            </ol>
          ) : (
            <Button onPress={() => setDraft({ ...draft, text: words.examples })}>{words.useExamples}</Button>
          )}
        </div>
        <p role="status" class={`said ${shown.tone}`}>
          {shown.message}
        </p>
        {state.can_put_back && (
          <Button icon="undo" onPress={() => link.act({ type: "put-back" })}>
            {words.putBack}
          </Button>
        )}
        {state.preview && (
          <>
            <section class="preview" aria-label={words.asPupils}>
              <p aria-hidden="true">{words.asPupils}</p>
              <OpenPage key={state.text} state={state.preview} {...{ link, silence }} />
            </section>
            <div class="row">
              {Object.entries(words.papers).map(([paper, name]) => (
                <Button key={paper} icon="save" onPress={() => print(paper)}>
                  {words.worksheet(name)}
                </Button>
              ))}
              <Button icon="save" onPress={saveCopy}>
                {words.download}
              </Button>
            </div>
          </>
        )}
      </div>
    </Frame>
  );
}
