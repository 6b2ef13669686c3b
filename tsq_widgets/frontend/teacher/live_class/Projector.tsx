// What the whole class looks at. None of it has a name in it, or anything that a pupil typed.

import { useEffect, useState } from "preact/hooks";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { Confetti } from "../../shared/parts/Confetti";
import { Die } from "../../shared/parts/Die";
import { Horde } from "../../shared/parts/Horde";
import { Icon } from "../../shared/parts/Icon";
import { TextBox } from "../../shared/parts/TextBox";
import type { HordeView, RunningClassView, VoteView, WaysView } from "../../shared/protocol";
import { playSound } from "../../shared/shell/sound";
import type { Link } from "./LiveClass";
import { words } from "./words";

const SIDE_BY_SIDE = 4;

export function Projector({ shown, link }: { shown: NonNullable<RunningClassView["exercise"]>; link: Link }) {
  return (
    <section class="street projector" aria-label={words.everyone}>
      {shown.kind === "ways" && (
        <Ways key={JSON.stringify([shown.dice, shown.target])} {...{ shown, link }} />
      )}
      {shown.kind === "vote" && <Vote key={shown.question} {...{ shown, link }} />}
      {shown.kind === "horde" && <Fight shown={shown} />}
      <Button class="button finish" icon="close" onPress={() => link.act({ type: "end_exercise" })}>
        {words.finish}
      </Button>
    </section>
  );
}

function Ways({ shown: { dice, target, ways }, link }: { shown: WaysView; link: Link }) {
  const [picked, setPicked] = useState<number[]>([]);
  const pick = (at: number) =>
    setPicked(
      picked.includes(at) ? picked.filter((each) => each !== at) : [...picked, at].slice(-SIDE_BY_SIDE),
    );
  const rollThese = (text: string) => {
    const numbers = (text.match(/\d+/g) ?? []).map(Number);
    link.act({ type: "ways", dice: numbers.slice(0, -1), target: numbers.at(-1) ?? 0 });
  };
  return (
    <>
      <div class="row roll">
        <ZombieArt strength={target} />
        <h2>{words.make(target)}</h2>
        <span role="img" aria-label={dice.map((die) => die.face).join(", ")}>
          {dice.map((die) => (
            <Die key={die.id} face={die.face} sides={die.sides} />
          ))}
        </span>
      </div>
      <ul class="row side-by-side">
        {picked.map((at) => (
          <li key={at}>
            <h3>{ways[at]?.reading}</h3>
            {ways[at]?.steps.map((step, number) => (
              <p key={number}>{step}</p>
            ))}
          </li>
        ))}
      </ul>
      <div class="row ways">
        {ways.map(({ reading, pupils }, at) => (
          <Button key={at} class="chip" pressed={picked.includes(at)} onPress={() => pick(at)}>
            {reading} <small>{words.by(pupils)}</small>
          </Button>
        ))}
      </div>
      <div class="row">
        <p>{words.found(ways.length)}</p>
        <Button icon="turn" onPress={() => link.act({ type: "ways" })}>
          {words.anotherRoll}
        </Button>
        <TextBox label={words.ownRoll} go={words.useRoll} onText={rollThese} />
      </div>
    </>
  );
}

/** The bars wait until the teacher shows them, or late voters would follow the crowd. */
function Vote({ shown: { question, counts, answer }, link }: { shown: VoteView; link: Link }) {
  const [showing, setShowing] = useState(false);
  const total = counts.reduce((sum, [, votes]) => sum + votes, 0);
  const most = Math.max(1, ...counts.map(([, votes]) => votes));
  const told = showing || answer !== null;
  return (
    <>
      <h2>{question}</h2>
      <ul class="bars">
        {counts.map(([choice, votes]) => (
          <li key={choice} class={choice === answer ? "true" : undefined}>
            <b>
              {choice === answer && <Icon name="tick" />} {choice}
            </b>{" "}
            <span style={`--share:${told ? votes / most : 0}`}>{told ? votes : "?"}</span>
          </li>
        ))}
      </ul>
      <div class="row">
        <p>{words.votes(total)}</p>
        {answer === null && (
          <Button
            class="button go"
            icon="eye"
            onPress={() => (showing ? link.act({ type: "answer" }) : setShowing(true))}
          >
            {showing ? words.showAnswer : words.showVotes}
          </Button>
        )}
      </div>
    </>
  );
}

function Fight({ shown }: { shown: HordeView }) {
  const won = shown.hits === shown.size;
  useEffect(() => {
    if (won) playSound("win");
  }, [won]);
  return (
    <>
      {won && <Confetti />}
      <h2>{won ? words.won : words.toGo(shown.size - shown.hits)}</h2>
      <Horde horde={shown} most={120} />
    </>
  );
}
