import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Keypad, whatIs } from "../../shared/answer/Keypad";
import { HintKey, Keys } from "../../shared/answer/Keys";
import { Tray } from "../../shared/answer/Tray";
import { useAnswer } from "../../shared/answer/useAnswer";
import { useCount } from "../../shared/hooks/useCount";
import type { Tell } from "../../shared/hooks/useTold";
import { plainly } from "../../shared/language/notation";
import { plural, say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { Feedback, prompt, type Told } from "../../shared/parts/Feedback";
import { Icon } from "../../shared/parts/Icon";
import type { GiveTimed, PracticeProtocol, RoundView } from "../../shared/protocol";
import { type LinkTo, PATIENCE_MS } from "../../shared/shell/link";
import { Picture } from "../pages/Picture";
import { useClock } from "./useClock";

interface Asking {
  round: RoundView;
  link: LinkTo<PracticeProtocol>;
  told: Told | null;
  tell: Tell;
}

const PAUSE_SECONDS = 3; // This comes before each question of the tables check.
const RIGHT_MS = 1100;

function Layout({ round, big, children }: { round: RoundView; big: string; children: ComponentChildren }) {
  const own = round.question?.picture ?? [];
  // The feedback on a miss has a picture of its own.
  const hinted = !own.length && (!round.answered || round.marks.at(-1)) && round.question?.hint?.picture;
  const rows = hinted ? [hinted] : own;
  return (
    <div class="playing">
      <div class={hinted ? "street quiz helped" : "street quiz"}>
        <p>{say("Question {number} of {length}", { number: round.number, length: round.length })}</p>
        {rows.length ? (
          rows.map((row) => <Picture key={row.kind} row={row} />)
        ) : (
          <ZombieArt key={round.id} strength={round.number * 7} />
        )}
        <b class={plainly(big).length > 10 ? "asked long" : "asked"}>{big}</b>
        <p class="stars" aria-hidden="true">
          {round.marks.map((right, at) => (
            <Icon key={at} name={right ? "star" : "minus"} />
          ))}
        </p>
      </div>
      <div class="panel">{children}</div>
    </div>
  );
}

function NextKey({ link }: Pick<Asking, "link">) {
  return (
    <Button class="button go large" icon="next" onPress={() => link.act({ type: "next" })} next>
      {say("Next")}
    </Button>
  );
}

/** What to say while there is no feedback: the latest hint, or else the question. */
function hintOr({ question }: RoundView, sentence: string): Told {
  return question?.hint ? { tone: "hint", message: question.hint.text } : prompt(sentence);
}

function Hint({ round, link, told }: Omit<Asking, "tell">) {
  // After a miss the last hint can be brought back.
  const disabled = !!round.question?.hint?.is_last && !told;
  return <HintKey told={prompt("")} disabled={disabled} onPress={() => link.act({ type: "hint" })} />;
}

export function Fact({ round, link, told }: Asking) {
  const sum = round.question?.sum ?? "";
  const clock = useClock(link, round, true);
  const hints = useCount(round.question?.hint?.text ?? "");
  const right = round.answered && told?.tone === "hit";
  useEffect(() => {
    const timer = right ? setTimeout(() => link.act({ type: "next" }), RIGHT_MS) : 0;
    return () => clearTimeout(timer);
  }, [right, round.clock]);
  const give = (text: string) => link.act({ type: "give", text, seconds: clock.seconds(), to: round.id });
  return (
    <Layout round={round} big={sum}>
      <Feedback told={told ?? hintOr(round, whatIs(sum))} />
      {round.answered ? (
        <NextKey link={link} />
      ) : (
        <div class="with-hint">
          <Keypad key={hints} sum={sum} extraKeys={round.question?.keys ?? ""} onResult={give} />
          <Hint {...{ round, link, told }} />
        </div>
      )}
    </Layout>
  );
}

/** Whatever has been keyed when the time runs out is the answer, as in the real check. */
export function Check({ round, link, told, limit }: Asking & { limit: number | null }) {
  const allowed = limit ?? Number.POSITIVE_INFINITY;
  const sum = round.question?.sum ?? "";
  const clock = useClock(link, round, round.number > 1);
  const [elapsed, setElapsed] = useState(0);
  const [given, setGiven] = useState<GiveTimed | null>(null);
  const entry = useRef("");
  const give = (text: string, ran_out: number | null = null) => {
    const seconds = Math.min(clock.seconds() - PAUSE_SECONDS, allowed);
    setGiven((first) => first ?? { type: "give", text, seconds, to: round.id, ran_out });
  };
  useEffect(() => {
    if (clock.began === null) return;
    const ticks = setInterval(() => setElapsed(clock.seconds()), 100);
    const left = PAUSE_SECONDS + allowed - clock.seconds();
    const end = limit ? setTimeout(() => give(entry.current, round.clock), left * 1000) : 0;
    return () => {
      clearInterval(ticks);
      clearTimeout(end);
    };
  }, [clock.began]);
  // The first answer stands, and is offered until the next question comes.
  useLayoutEffect(() => {
    if (!given) return;
    link.act(given);
    const again = setInterval(() => link.act(given), PATIENCE_MS);
    return () => clearInterval(again);
  }, [given]);
  const asking = elapsed >= PAUSE_SECONDS && !given;
  const waiting = clock.began === null && round.number === 1;
  const rules = limit
    ? plural(
        "You get {count} second for each question. Your marks come at the end.",
        "You get {count} seconds for each question. Your marks come at the end.",
        limit,
      )
    : say("Take the time that you need. Your marks come at the end.");
  const message = waiting ? rules : asking ? whatIs(sum) : say("Get ready…");
  return (
    <Layout round={round} big={asking ? sum : "…"}>
      <Feedback told={told ?? prompt(message)} />
      {asking && limit && (
        <p class="seconds" role="timer">
          {/* Translators: This is the short form of seconds. */}
          {say("{seconds} s", { seconds: Math.max(0, Math.ceil(PAUSE_SECONDS + allowed - elapsed)) })}
        </p>
      )}
      {asking ? (
        <Keypad
          sum={sum}
          onResult={give}
          onEntry={(text) => {
            entry.current = text;
          }}
        />
      ) : (
        <div class="keys">
          {waiting && (
            <Button class="button go large" icon="play" onPress={clock.start} next>
              {say("Start")}
            </Button>
          )}
        </div>
      )}
    </Layout>
  );
}

export function Puzzle({ round, link, told, tell }: Asking) {
  const { dice, target } = round.question ?? {};
  const answer = useAnswer(
    {
      dice: dice ?? [],
      hinted: round.question?.hint?.dice ?? [],
      operations: "+-*/",
      powers: true,
      lit: [target ?? 0],
      fillIn: false,
      preview: (text, quiet) => link.ask({ type: "preview", text }, quiet),
      attack: (text) => link.act({ type: "give", text, to: round.id }),
    },
    tell,
  );
  return (
    <Layout round={round} big={String(target)}>
      <Feedback
        told={told ?? hintOr(round, say("Make {strength} with your dice.", { strength: target ?? 0 }))}
      />
      {round.answered ? (
        <NextKey link={link} />
      ) : (
        <>
          <Tray answer={answer} disabled={false} />
          <Keys answer={answer} disabled={false} ready={Number(answer.tapping.chosen?.value) === target}>
            <Hint {...{ round, link, told }} />
            <Button icon="next" onPress={() => link.act({ type: "next" })}>
              {say("Skip")}
            </Button>
          </Keys>
        </>
      )}
    </Layout>
  );
}
