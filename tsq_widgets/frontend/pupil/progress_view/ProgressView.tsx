import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { useQuietly } from "../../shared/hooks/useQuietly";
import { useTold } from "../../shared/hooks/useTold";
import { language } from "../../shared/language/language";
import { labelled, say, sayAs } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button, Speak } from "../../shared/parts/Button";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { FileButton } from "../../shared/parts/FileButton";
import { Frame } from "../../shared/parts/Frame";
import { Chip } from "../../shared/parts/form";
import type { HandInCard, KnownPupil, ProgressProtocol } from "../../shared/protocol";
import { keptLines } from "../../shared/record/store";
import { Who } from "../../shared/record/Who";
import { download, MOST_AT_ONCE } from "../../shared/shell/files";
import { type LinkTo, type Model, PATIENCE_MS, pause, useLink } from "../../shared/shell/link";
import { Dark } from "../../shared/shell/mount";
import { ABOUT, type Kind, kinds, scoresOf } from "./summaries";

type Link = LinkTo<ProgressProtocol>;

export function ProgressView({ model }: { model: Model }) {
  const { state, link, silence } = useLink<ProgressProtocol>(model);
  const [handing, setHanding] = useState(false);
  const [told, tell] = useTold(state);
  const { who = null, count = 0 } = state.desk.records[0] ?? {};
  useEffect(() => setHanding(false), [who?.pupil_id]);
  const open = async ([file]: File[]) => {
    if (file && file.size > MOST_AT_ONCE)
      tell(() => ({ tone: "refusal", message: say("That file is too big to open here.") }));
    else if (file) await link.act({ type: "open", name: file.name }, [await file.arrayBuffer()]);
  };
  const tools = !state.desk.in_class && (
    <FileButton class="tool" onFiles={open}>
      <small>{sayAs("a file", "Open")}</small>
    </FileButton>
  );
  const shown = orSilence(silence, told ?? prompt(""));
  return (
    <Frame title={who ? labelled(state.title, who.pupil) : state.title} tools={tools}>
      <Who {...{ state, link, silence }} showsWork>
        <div class="sheet">
          {[shown.message, ...state.notices].map(
            (message) =>
              message && (
                <p
                  key={message}
                  role="alert"
                  class={`said ${message === shown.message ? shown.tone : "refusal"}`}
                >
                  {message}
                </p>
              ),
          )}
          {count === 0 ? (
            <div class="empty">
              <ZombieArt strength={50} />
              <p role="status">{say("Nothing here yet. Hit some Zombies, and watch this fill up!")}</p>
              <Speak text={[say("Nothing here yet. Hit some Zombies, and watch this fill up!")]} />
            </div>
          ) : handing ? (
            <HandIn key={who?.pupil_id} {...{ link, count, who }} onBack={() => setHanding(false)} />
          ) : (
            <Plots
              key={who?.pupil_id}
              {...{ link, count }}
              onHandIn={state.desk.in_class ? undefined : () => setHanding(true)}
            />
          )}
        </div>
      </Who>
    </Frame>
  );
}

function Plots({ link, count, onHandIn }: { link: Link; count: number; onHandIn?(): void }) {
  const dark = useContext(Dark);
  const [kind, setKind] = useState<Kind>("facts");
  const [plot, setPlot] = useState<{ svg: string; about: string } | null>(null);
  const box = useQuietly<HTMLDivElement>(
    link,
    async () => {
      const found = await link.ask({ type: "plot", kind, dark }, true);
      if (found?.card) setPlot({ svg: found.svg, about: ABOUT[kind](found.card) });
    },
    count,
    `${kind}${dark}${language.code}`,
  );
  return (
    <>
      <div class="row">
        {(Object.keys(kinds()) as Kind[]).map((each) => (
          <Chip key={each} on={each === kind} onPress={() => setKind(each)}>
            {kinds()[each]}
          </Chip>
        ))}
        {onHandIn && (
          <Button class="button go large hand-in" icon="tick" onPress={onHandIn} next>
            {/* Translators: This button gives the pupil's work to the teacher. */}
            {say("Hand in")}
          </Button>
        )}
      </div>
      <div class="figure" ref={box}>
        {plot && <img src={`data:image/svg+xml,${encodeURIComponent(plot.svg)}`} alt={plot.about} />}
      </div>
      <div class="row about">
        <p class="said">{plot?.about}</p>
        <Speak text={[plot?.about]} />
      </div>
    </>
  );
}

function HandIn({
  link,
  who,
  count,
  onBack,
}: {
  link: Link;
  who: KnownPupil | null;
  count: number;
  onBack(): void;
}) {
  const [card, setCard] = useState<HandInCard | null>(null);
  const [which, setWhich] = useState<{ task?: string; everything?: boolean }>({});
  const [stage, setStage] = useState<"ready" | "copied" | "selected">("ready");
  const said = {
    ready: say("Copy your results into a message, or save them as a file."),
    copied: say("Copied! Paste it into a message to your teacher."),
    selected: say("Your results are selected. Copy them, and paste them into a message."),
  }[stage];
  const text = useRef<HTMLTextAreaElement>(null);
  // Copying adds a line to the record. The text stays as it is then, since it may still be selected.
  const countOnceCopied = useRef<number | null>(null);
  useEffect(() => {
    if (count === countOnceCopied.current) return;
    countOnceCopied.current = null;
    link.ask({ type: "hand_in", ...which }).then(setCard);
  }, [count, which, language.code]);
  const choose = (chosen: typeof which) => {
    countOnceCopied.current = null;
    setCard((old) => old && { ...old, text: "" });
    setStage("ready");
    setWhich(chosen);
  };
  const copied = () => {
    countOnceCopied.current ??= count + 1;
    link.act({ type: "copied" });
  };
  const copy = async () => {
    text.current?.select();
    try {
      await navigator.clipboard.writeText(card?.text ?? "");
      setStage("copied");
      copied();
    } catch {
      setStage("selected");
    }
  };
  const save = async () => {
    const file = await Promise.race([link.ask({ type: "download" }), pause(PATIENCE_MS)]);
    const lines = file?.text ?? (who && (await keptLines(who)));
    if (lines) download(file?.name ?? "my-results.tsq.jsonl", lines);
  };
  const scores = card ? scoresOf(card) : [];
  return (
    <>
      <div class="street results-card">
        <ZombieArt strength={144} />
        <div>
          <h2>{say("{name}'s results", { name: who?.pupil ?? "" })}</h2>
          <dl>
            {scores.map(([name, score]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{score}</dd>
              </div>
            ))}
          </dl>
        </div>
      </div>
      <div class="row about">
        <p role="status" class="said">
          {said}
        </p>
        <Speak text={[...scores.map((score) => labelled(...score)), said]} />
      </div>
      {card && (card.follows_on || Object.keys(card.tasks).length > 0) && (
        <div class="row">
          <Chip on={!which.task && !which.everything} onPress={() => choose({})}>
            {card.follows_on ? say("My new work") : say("All my work")}
          </Chip>
          {card.follows_on && (
            <Chip on={!!which.everything} onPress={() => choose({ everything: true })}>
              {say("All my work")}
            </Chip>
          )}
          {Object.entries(card.tasks).map(([task, name]) => (
            <Chip key={task} on={task === which.task} onPress={() => choose({ task })}>
              {/* Translators: {name} is the name of a task. */}
              {say("Only “{name}”", { name })}
            </Chip>
          ))}
        </div>
      )}
      <textarea
        readOnly
        dir="auto"
        aria-label={say("Your results as text")}
        ref={text}
        value={card?.text ?? ""}
        onCopy={copied}
      />
      <div class="row">
        <Button icon="back" onPress={onBack}>
          {say("Back")}
        </Button>
        <Button class="button hand-in" icon="save" onPress={save}>
          {say("Save my file")}
        </Button>
        <Button class="button go large" disabled={!card?.text} onPress={copy} next>
          {say("Copy for my teacher")}
        </Button>
      </div>
    </>
  );
}
