import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { HintKey, Keys } from "../../shared/answer/Keys";
import { Tray } from "../../shared/answer/Tray";
import { useAnswer } from "../../shared/answer/useAnswer";
import { type Tell, useTold } from "../../shared/hooks/useTold";
import { plainly } from "../../shared/language/notation";
import { labelled, say, withCommas } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button, Speak } from "../../shared/parts/Button";
import { Confetti } from "../../shared/parts/Confetti";
import { Feedback, orSilence, prompt, type Told } from "../../shared/parts/Feedback";
import { Frame } from "../../shared/parts/Frame";
import { Icon } from "../../shared/parts/Icon";
import { Mute } from "../../shared/parts/Mute";
import { textOf, wordingOf } from "../../shared/parts/prose";
import { Wording } from "../../shared/parts/wording";
import type { AttackPage, LessonPartProtocol, PartView } from "../../shared/protocol";
import { Who, Whose } from "../../shared/record/Who";
import { type LinkTo, type Model, type Silence, useLink } from "../../shared/shell/link";
import { AnswerKeys } from "./AnswerKeys";
import { AnswerSheet } from "./AnswerSheet";
import { Picture } from "./Picture";
import { starsWon, TablePicker } from "./TablePicker";
import { Trying } from "./Trying";

type Link = LinkTo<LessonPartProtocol>;

interface Props {
  state: PartView;
  link: Link;
}

const MOST_STARS = 12;
// They hold up a sum that has no picture of its own.
const ASKERS = [56, 49, 18, 72, 24, 35, 8];

export function Pages({ model }: { model: Model }) {
  return (
    <>
      <OpenPage {...useLink<LessonPartProtocol>(model)} />
      <AnswerSheet model={model} />
    </>
  );
}

export function OpenPage(props: Props & { silence: Silence }) {
  return (
    <Wording.Provider value={wordingOf(props.state.marked_up)}>
      <Page {...props} />
    </Wording.Provider>
  );
}

function Page({ state, link, silence }: Props & { silence: Silence }) {
  const [told, tell] = useTold(state);
  const { drawn } = useContext(Wording);
  const { page, stars } = state;
  const [changing, setChanging] = useState(false);
  const picking = state.tables.length > 0 && (changing || state.table === null);
  const pick = (table: number) => {
    link.act({ type: "table", table });
    setChanging(false);
  };
  const allStars = stars.every(Boolean);
  // What is asked stays in sight above the picture, while the feedback changes.
  const asks = stars[state.at] !== null || page.kind === "guess";
  const { tally } = page.kind === "try" ? page : { tally: null };
  const counted = tally?.tries ? withCommas(tally.counts.map((each) => labelled(...each))) : undefined;
  const prompts: Record<string, string> = {
    guess: say("What do you think? Any guess is fine."),
    choose: say("Pick one."),
    number: say("Tap your answer, then OK."),
    find: say("Tap a square on the map."),
    attack: say("Tap a die, a sign, then another die."),
  };
  const usual = prompt(asks ? (prompts[page.kind] ?? "") : page.text);
  const aside = state.aside ?? (allStars ? say("You won every star!") : counted);
  const shown = orSilence(silence, { ...(told ?? usual), aside });
  const label = "label" in page ? page.label : "";
  const blank = label.includes("?") && !plainly(page.text).includes(plainly(label).slice(0, -1)) && label;
  const finding = page.kind === "find" && {
    picked: page.square,
    onPick: page.solved ? undefined : (square: [number, number]) => link.act({ type: "find", square }),
  };
  return (
    <Frame
      title={state.title}
      tools={
        <>
          <Whose desk={state.desk} />
          {!picking && <Place state={state} />}
          {!picking && state.table && (
            <Button class="tool" label={say("Change table")} onPress={() => setChanging(true)}>
              <b aria-hidden="true">× {state.table}</b>
              {/* Translators: This small button picks another times table. */}
              <small>{say("Change")}</small>
            </Button>
          )}
          <Mute desk={state.desk} />
        </>
      }
    >
      <Who {...{ state, link, silence }}>
        {picking ? (
          <TablePicker state={state} onPick={pick} />
        ) : (
          <div class={`playing page-${page.kind}`} data-revision={state.revision}>
            <div class="street scene">
              {asks && (
                <div class="row question">
                  <p
                    aria-live="polite"
                    class={textOf(state.marked_up, page.text).length > 120 ? "long" : undefined}
                  >
                    {drawn(page.text)}
                  </p>
                  <Speak text={[page.text, blank, ...("choices" in page ? page.choices : [])]} aloud />
                </div>
              )}
              <div class="rows">
                {page.picture.map((row, at) => (
                  <Picture key={`${at}/${row.kind}`} row={row} {...finding} />
                ))}
                {page.picture.length === 0 && ("label" in page || "choices" in page) && (
                  <>
                    <div class="asker">
                      <ZombieArt strength={ASKERS[state.at % ASKERS.length] ?? 1} />
                    </div>
                    {"label" in page && /\d/.test(page.label) && <p class="sum-line">{page.label}</p>}
                  </>
                )}
                {tally && <Trying tally={tally} />}
              </div>
              {page.solved && <Confetti key={state.at} />}
            </div>
            <div class="panel">
              <Feedback told={shown} />
              <Controls key={`${state.table}/${state.at}`} {...{ state, link, tell }} told={shown} />
            </div>
          </div>
        )}
      </Who>
    </Frame>
  );
}

function Place({ state: { stars, at } }: { state: PartView }) {
  const won = stars.filter(Boolean).length;
  return stars.length > 1 ? (
    <p class="place">
      {stars[0] !== null && (
        <span role="img" aria-label={starsWon(won, stars.length)}>
          {stars.length > MOST_STARS && won}
          {(stars.length > MOST_STARS ? [won > 0] : stars).map((star, place) => (
            <span key={place} class={star ? "won" : undefined}>
              <Icon name="star" />
            </span>
          ))}
        </span>
      )}
      {/* Translators: This counts pages, stars or hits, as in 2 of 5. */}
      <b>{say("{at} of {of}", { at: at + 1, of: stars.length })}</b>
    </p>
  ) : null;
}

function Controls({ state, link, told, tell }: Props & { told: Told; tell: Tell }) {
  const { page } = state;
  const { drawn } = useContext(Wording);
  const name = (sentence: string) => textOf(state.marked_up, sentence);
  const hinted = !page.solved && page.has_hint;
  const steps = (
    <Steps {...{ state, link }}>
      {hinted && <HintKey told={told} onPress={() => link.act({ type: "hint" })} />}
    </Steps>
  );
  if (page.kind === "attack" && !page.solved) {
    return (
      <Attacking {...{ state, link, tell }} puzzle={page}>
        {steps}
      </Attacking>
    );
  }
  return (
    <>
      {"choices" in page && (
        <div class="choices">
          {page.choices.map((choice) => (
            <Button
              key={choice}
              class={`chip${page.kind === "choose" && page.chosen.includes(choice) ? " tried" : ""}`}
              pressed={(page.kind === "guess" || page.solved) && page.chosen.at(-1) === choice}
              disabled={page.solved}
              onPress={() => link.act({ type: "choose", choice })}
              next
            >
              {name(choice) === choice ? (
                choice
              ) : (
                <span role="img" aria-label={name(choice)}>
                  {drawn(choice)}
                </span>
              )}
            </Button>
          ))}
        </div>
      )}
      {"label" in page && !page.solved && (
        <AnswerKeys
          label={page.label}
          text={name(page.text)}
          keys={page.keys}
          onResult={(text) => link.act({ type: "give", text })}
        />
      )}
      {page.kind === "try" && (
        <div class="row tries">
          {(page.tally.odds ? [10, 100, 1000] : [1, 10, 100]).map((times) => (
            <Button
              key={times}
              class="button attack"
              onPress={() => link.act({ type: "run", times })}
              next
              repeats
            >
              {times === 1
                ? say("Try once")
                : // Translators: This button repeats an experiment so many times.
                  say("Try {times}", { times })}
            </Button>
          ))}
        </div>
      )}
      {(state.stars.length > 1 || hinted) && <div class="row">{steps}</div>}
    </>
  );
}

function Steps({ state, link, children }: Props & { children: ComponentChildren }) {
  const { at, stars } = state;
  const step = (forward: boolean) => link.act({ type: "step", forward });
  const unsolved = stars[at] === false;
  return (
    <>
      <Button icon="back" disabled={at === 0} onPress={() => step(false)} next={at === stars.length - 1}>
        {say("Back")}
      </Button>
      {children}
      {at < stars.length - 1 && (
        <Button
          class={unsolved ? "button onward" : "button go onward"}
          disabled={state.waiting}
          onPress={() => step(true)}
          next
        >
          {unsolved ? say("Skip") : say("Next")} <Icon name="next" />
        </Button>
      )}
    </>
  );
}

function Attacking(props: Props & { puzzle: AttackPage; tell: Tell; children: ComponentChildren }) {
  const { state, link, puzzle } = props;
  const answer = useAnswer(
    {
      ...puzzle,
      hinted: state.feedback?.dice ?? [],
      operations: "+-*/",
      lit: puzzle.targets,
      fillIn: false,
      preview: (text, quiet) => link.ask({ type: "preview", text }, quiet),
      attack: (text) => link.act({ type: "give", text }),
    },
    props.tell,
  );
  const { chosen, sign } = answer.tapping;
  return (
    <>
      <Tray answer={answer} disabled={false} />
      <Keys answer={answer} disabled={false} ready={puzzle.targets.includes(Number(chosen?.value)) && !sign}>
        {props.children}
      </Keys>
    </>
  );
}
