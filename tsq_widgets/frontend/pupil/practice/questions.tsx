import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Keypad } from "../../shared/answer/Keypad";
import { Keys } from "../../shared/answer/Keys";
import { Tray } from "../../shared/answer/Tray";
import { useAnswer } from "../../shared/answer/useAnswer";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { Feedback, prompt, type Told } from "../../shared/parts/Feedback";
import { Icon } from "../../shared/parts/Icon";
import type { PracticeProtocol, RoundView } from "../../shared/protocol";
import type { LinkTo } from "../../shared/shell/link";
import { Picture } from "../pages/Picture";
import { words } from "./words";

interface Asking {
  round: RoundView;
  link: LinkTo<PracticeProtocol>;
  told: Told | null;
  tell(told: Told): void;
}

const CHECK = { seconds: 6, pause: 3 };
const RIGHT_MS = 1100;

function Layout({ round, big, children }: { round: RoundView; big: string; children: ComponentChildren }) {
  return (
    <div class="playing">
      <div class="street quiz">
        <p>{words.number(round.number, round.length)}</p>
        {round.question?.picture.length ? (
          round.question.picture.map((row) => <Picture key={row.kind} row={row} />)
        ) : (
          <ZombieArt key={round.id} strength={round.number * 7} />
        )}
        <b class={big.length > 10 ? "asked long" : "asked"}>{big}</b>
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
      {words.next}
    </Button>
  );
}

export function Fact({ round, link, told }: Asking) {
  const sum = round.question?.sum ?? "";
  const shownAt = useRef(performance.now());
  const right = round.answered && told?.tone === "hit";
  useEffect(() => {
    const timer = right ? setTimeout(() => link.act({ type: "next" }), RIGHT_MS) : 0;
    return () => clearTimeout(timer);
  }, [right]);
  const give = (text: string) =>
    link.act({ type: "give", text, seconds: (performance.now() - shownAt.current) / 1000 });
  return (
    <Layout round={round} big={sum}>
      <Feedback told={told ?? prompt(words.whatIs(sum))} />
      {round.answered ? <NextKey link={link} /> : <Keypad sum={sum} extraKeys="" onResult={give} />}
    </Layout>
  );
}

/** Whatever has been keyed when the time runs out is the answer, as in the real check. */
export function Check({ round, link, told }: Asking) {
  const sum = round.question?.sum ?? "";
  const [began, setBegan] = useState(round.number > 1 ? performance.now() : null);
  const [elapsed, setElapsed] = useState(0);
  const entry = useRef("");
  const taken = () => (performance.now() - (began ?? 0)) / 1000 - CHECK.pause;
  const give = (text: string) => link.act({ type: "give", text, seconds: Math.min(taken(), CHECK.seconds) });
  useEffect(() => {
    if (began === null) return;
    const ticks = setInterval(() => setElapsed(taken() + CHECK.pause), 100);
    const end = setTimeout(() => give(entry.current), (CHECK.pause + CHECK.seconds) * 1000);
    return () => {
      clearInterval(ticks);
      clearTimeout(end);
    };
  }, [began]);
  const asking = elapsed >= CHECK.pause;
  const message = began === null ? words.checkRules : asking ? words.whatIs(sum) : words.getReady;
  return (
    <Layout round={round} big={asking ? sum : "…"}>
      <Feedback told={told ?? prompt(message)} />
      {asking && (
        <p class="seconds" role="timer">
          {words.secondsLeft(Math.max(0, Math.ceil(CHECK.pause + CHECK.seconds - elapsed)))}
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
          {began === null && (
            <Button class="button go large" icon="play" onPress={() => setBegan(performance.now())} next>
              {words.start}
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
      hinted: [],
      operations: "+-*/",
      powers: true,
      fillIn: false,
      preview: (text, quiet) => link.ask({ type: "preview", text }, quiet),
      attack: (text) => link.act({ type: "give", text }),
    },
    tell,
  );
  return (
    <Layout round={round} big={String(target)}>
      <Feedback told={told ?? prompt(words.makeNumber(target ?? 0))} />
      {round.answered ? (
        <NextKey link={link} />
      ) : (
        <>
          <Tray answer={answer} disabled={false} />
          <Keys answer={answer} disabled={false} ready={Number(answer.tapping.chosen?.value) === target}>
            <Button icon="next" onPress={() => link.act({ type: "next" })}>
              {words.skip}
            </Button>
          </Keys>
        </>
      )}
    </Layout>
  );
}
