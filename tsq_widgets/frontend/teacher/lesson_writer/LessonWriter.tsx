import { useEffect, useRef, useState } from "preact/hooks";
import { OpenPage } from "../../pupil/pages/Pages";
import { useTold } from "../../shared/hooks/useTold";
import { language } from "../../shared/language/language";
import { say, sayAs } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { Frame } from "../../shared/parts/Frame";
import type { WriterProtocol } from "../../shared/protocol";
import { download, downloadBinary } from "../../shared/shell/files";
import { type Model, useLink } from "../../shared/shell/link";
import { store, storedJson } from "../../shared/shell/storage";

const DRAFT = "lesson-draft";
const TYPING_MS = 500;

/** A teacher edits these, so they have no unseen marks of direction. */
function examples(): string {
  return [
    "7 x 8",
    "56 / 7",
    "7 x ? = 42",
    // Translators: This example is read by the computer. Keep the sum at the end, after the question mark.
    say("Seven Zombies have six hats each. How many hats? 7 x 6"),
    // Translators: This example is read by the computer, as a puzzle with four dice.
    say("Make 56 with 7, 3, 5 and 1"),
    // Translators: This example is read by the computer. The star marks the right choice.
    say("Which is in the 7 times table? 27, 35* or 47"),
    // Translators: This example is read by the computer. A hint follows the bar.
    say("9 x 7 | Start from 10 x 7."),
  ]
    .join("\n")
    .replace(/[\u2066-\u2069]/g, "");
}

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
  const shown = orSilence(
    silence,
    told ??
      prompt(
        say(
          "Type a sum, or words and then their sum. Put ? for a missing number, * beside the right choice, and a hint after |.",
        ),
      ),
  );
  return (
    <Frame title={state.title}>
      <div class="sheet writer">
        <div class="row">
          <input
            type="text"
            aria-label={say("The lesson's name")}
            placeholder={say("The lesson's name")}
            maxLength={60}
            dir={draft.title ? "auto" : undefined}
            value={draft.title}
            onInput={({ currentTarget }) => setDraft({ ...draft, title: currentTarget.value })}
          />
          <Button class="button go" icon="tick" onPress={save}>
            {say("Save as a lesson")}
          </Button>
        </div>
        <div class="sides">
          <textarea
            aria-label={say("Questions, one on each line")}
            placeholder={examples()}
            maxLength={100_000}
            spellcheck={false}
            dir="auto"
            value={draft.text}
            onInput={({ currentTarget }) => setDraft({ ...draft, text: currentTarget.value })}
          />
          {draft.text ? (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and a keyboard must reach it
            <ol aria-label={say("Each question, with its answer")} tabIndex={0}>
              {state.lines.map(({ asks, answer, trouble }, at) => (
                <li key={at} class={trouble ? "trouble" : undefined}>
                  <span dir="auto">{trouble ?? asks}</span>{" "}
                  {answer && (
                    <b>
                      {language.is_right_to_left ? "←" : "→"} <span dir="auto">{answer}</span>
                    </b>
                  )}
                </li>
              ))}
            </ol>
          ) : (
            <Button onPress={() => setDraft({ ...draft, text: examples() })}>
              {/* Translators: This button fills the box with the example questions. */}
              {say("Start from these")}
            </Button>
          )}
        </div>
        <p role="status" class={`said ${shown.tone}`}>
          {shown.message}
        </p>
        {state.can_put_back && (
          <Button icon="undo" onPress={() => link.act({ type: "put-back" })}>
            {say("Put the earlier lesson back")}
          </Button>
        )}
        {state.preview && (
          <>
            <section class="preview" aria-label={say("As pupils will see it. Nothing here is recorded.")}>
              <p aria-hidden="true">{say("As pupils will see it. Nothing here is recorded.")}</p>
              <OpenPage key={state.text} state={state.preview} {...{ link, silence }} />
            </section>
            <div class="row">
              {Object.entries({ a4: "A4", letter: sayAs("paper size", "Letter") }).map(([paper, name]) => (
                <Button key={paper} icon="save" onPress={() => print(paper)}>
                  {/* Translators: The blank is a size of paper, such as A4. */}
                  {say("Worksheet, {paper}", { paper: name })}
                </Button>
              ))}
              <Button icon="save" onPress={saveCopy}>
                {say("Download its notebook")}
              </Button>
            </div>
          </>
        )}
      </div>
    </Frame>
  );
}
