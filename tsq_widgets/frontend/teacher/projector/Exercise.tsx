// What the whole class is doing together. The projector and the teacher's own page both draw it.

import { useEffect } from "preact/hooks";
import { Picture } from "../../pupil/pages/Picture";
import { plural, say, sayAs, withCommas } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { Confetti } from "../../shared/parts/Confetti";
import { Die } from "../../shared/parts/Die";
import { Horde } from "../../shared/parts/Horde";
import { Icon } from "../../shared/parts/Icon";
import { unbroken } from "../../shared/parts/wording";
import type { HordeView, ProjectorProtocol, VoteView, WaysView } from "../../shared/protocol";
import { playSound } from "../../shared/shell/sound";

interface Props<Shown> {
  shown: Shown;
  act(request: Exclude<ProjectorProtocol["request"], { type: "refresh" }>): void;
}

export function Exercise(props: Props<WaysView | VoteView | HordeView> & { onFinish: (() => void) | null }) {
  const { shown, act, onFinish } = props;
  return (
    // Translators: It names the part of the screen that shows the whole class.
    <section class={`street stage stage-${shown.kind}`} aria-label={say("Everyone")}>
      {shown.kind === "ways" && <Ways {...{ shown, act }} />}
      {shown.kind === "vote" && <Vote {...{ shown, act }} />}
      {shown.kind === "horde" && <Fight shown={shown} />}
      {onFinish && (
        <Button class="button finish" icon="close" onPress={onFinish}>
          {/* Translators: This button ends what the class is doing together. */}
          {say("Finish")}
        </Button>
      )}
    </section>
  );
}

export function isUnbeaten(shown: WaysView | VoteView | HordeView | null): boolean {
  return shown?.kind === "horde" && shown.hits < shown.size;
}

function Ways({ shown: { dice, target, ways, picked }, act }: Props<WaysView>) {
  return (
    <>
      <div class="row roll">
        <ZombieArt strength={target} />
        <h2>{say("How many ways can we make {target}?", { target })}</h2>
        <span role="img" aria-label={withCommas(dice.map((die) => die.face))}>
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
      {/* The more ways there are, the smaller each is, so that they all stay on the screen. */}
      <div
        class="row ways"
        style={`--fit:${Math.min(1, Math.sqrt((picked.length ? 13 : 24) / ways.length))}`}
      >
        {ways.map(({ reading, pupils }, at) => (
          <Button
            key={at}
            class="chip"
            pressed={picked.includes(at)}
            onPress={() => act({ type: "pick_way", at, picked: !picked.includes(at) })}
          >
            {reading} <small>{plural("{count} pupil", "{count} pupils", pupils)}</small>
          </Button>
        ))}
      </div>
      <div class="row">
        <p>
          {ways.length
            ? // Translators: A way is a sum that makes the target from the dice.
              plural(
                "{count} way so far. Press some to see them side by side.",
                "{count} ways so far. Press some to see them side by side.",
                ways.length,
              )
            : say("No ways yet.")}
        </p>
        <Button icon="turn" onPress={() => act({ type: "ways" })}>
          {/* Translators: This button rolls the dice again. */}
          {say("Another roll")}
        </Button>
      </div>
    </>
  );
}

function Vote({ shown, act }: Props<VoteView>) {
  const { question, picture, stage, answered, answer, working, why } = shown;
  const counts: VoteView["counts"] = shown.others
    ? [...shown.counts, [sayAs("answers", "Others"), shown.others]]
    : shown.counts;
  const most = Math.max(1, ...counts.map(([, votes]) => votes ?? 0));
  return (
    <>
      <h2 dir="auto" class={question.length > 70 ? "long" : undefined}>
        {unbroken(question)}
      </h2>
      <div class="beside">
        {(why || working.length > 0 || picture.length > 0) && (
          <div class="pictures">
            {why && <img src={why.address} alt={withCommas(why.facts)} />}
            {!why && working.map((step) => <p key={step}>{step}</p>)}
            {picture.map((row, at) => (
              <Picture key={at} row={row} />
            ))}
          </div>
        )}
        {counts.length > 0 && (
          <ul class="bars">
            {counts.map(([choice, votes]) => (
              <li key={choice} class={choice === answer ? "true" : undefined}>
                <b>
                  {choice === answer && <Icon name="tick" />} {choice}
                </b>{" "}
                <span style={`--share:${(votes ?? 0) / most}`}>{votes ?? "?"}</span>
              </li>
            ))}
          </ul>
        )}
      </div>
      <div class="row">
        <p>{plural("{count} answer so far", "{count} answers so far", answered)}</p>
        {stage !== "answer" && (
          <Button
            class="button go"
            icon="eye"
            onPress={() => act({ type: "show", stage: stage === "asking" ? "votes" : "answer" })}
          >
            {stage === "asking" ? say("Show their answers") : say("Show the right answer")}
          </Button>
        )}
      </div>
    </>
  );
}

function Fight({ shown }: { shown: HordeView }) {
  const won = !isUnbeaten(shown);
  useEffect(() => {
    if (won) playSound("win");
  }, [won]);
  return (
    <>
      {won && <Confetti />}
      <h2>
        {won
          ? say("We did it! Everyone is saved!")
          : plural("{count} Zombie to go!", "{count} Zombies to go!", shown.size - shown.hits)}
      </h2>
      <Horde horde={shown} most={120} />
    </>
  );
}
