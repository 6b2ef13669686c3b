import { useLayoutEffect, useState } from "preact/hooks";
import { Keys } from "../answer/Keys";
import { DieButton, Tray } from "../answer/Tray";
import type { Preview } from "../answer/table";
import { type Answer, useAnswer } from "../answer/useAnswer";
import { Button } from "../parts/Button";
import { Die } from "../parts/Die";
import { Feedback, orSilence, prompt, type Told } from "../parts/Feedback";
import { useTold } from "../parts/useTold";
import type { Silence } from "../shell/link";
import { Plot, Results } from "./EndScreen";
import { type Aiming, Grid } from "./Grid";
import { ItemKeys, Items, type Using, useItem } from "./Items";
import { RealDice } from "./RealDice";
import { type BoardProps, botToMove, type Game, isOver, play, type State } from "./state";
import { words } from "./words";

export function Playing({ state, link, silence }: BoardProps & { silence: Silence }) {
  const { game, options } = state;
  const [told, tell] = useTold(state);
  const [aim, setAim] = useState<number | null>(null);
  useLayoutEffect(() => setAim(null), [game.turn, game.hits]);
  const target = game.places.find((zombie) => zombie?.id === aim);
  const using = useItem({ state, link }, tell);
  const answer = useAnswer(
    {
      dice: game.dice,
      operations: game.operations,
      powers: game.powers,
      fillIn: options.fill_in,
      preview: (text, quiet) => link.ask<Preview>({ type: "preview", text }, quiet),
      attack: (text) => play(link, { kind: "attack", text, card: target?.id }),
    },
    tell,
  );
  const aiming: Aiming = {
    wheels: options.wheels,
    chosen: using.item ? using.card : aim,
    open: using.item?.on === "zombie" ? using.openCards : null,
    choose: (card) =>
      using.item?.on === "zombie" ? using.pickCard(card) : setAim(card === aim ? null : card),
  };
  const next = nextStep(state, target?.strength);
  const shown = using.told ?? (told?.tone === "news" ? { ...told, aside: next.message } : told) ?? next;
  const over = isOver(state);
  return (
    <div class="playing">
      <div class="street">
        <Grid {...{ game, aiming }} />
        {over && <Plot {...{ state, link }} />}
      </div>
      <div class="panel">
        {!over && <Items items={game.items} using={using} disabled={botToMove(state)} />}
        <Feedback told={orSilence(silence, shown)} />
        {over ? (
          <Results {...{ state, link }} />
        ) : (
          <Turn {...{ state, link, answer, using }} strength={target?.strength} />
        )}
      </div>
    </div>
  );
}

function nextStep(state: State, strength: number | undefined): Told {
  const { game } = state;
  if (isOver(state)) return prompt(words.wellPlayed);
  if (botToMove(state)) return prompt(words.botsTurn(game.to_move ?? ""));
  if (game.dice.length === 0) {
    const name = game.players.length > 1 ? game.to_move : null;
    const message = state.options.real_dice ? words.throwDice(name) : words.rollDice(name);
    return { ...prompt(message), aside: state.moves === 0 ? (game.notice ?? undefined) : undefined };
  }
  if (game.dice.every((die) => die.used)) return prompt(words.allUsed);
  return prompt(strength ? words.makeNumber(strength) : words.pickZombie);
}

function Turn(props: BoardProps & { answer: Answer; using: Using; strength: number | undefined }) {
  const { state, link, answer, using, strength } = props;
  const { game } = state;
  const bot = botToMove(state);
  const real = state.options.real_dice && !bot;
  const rolled = game.dice.length > 0;
  const spent = game.dice.every((die) => die.used);
  const inHand = Number(answer.tapping.chosen?.value);
  const ready = strength ? strength === inHand : game.places.some((zombie) => zombie?.strength === inHand);
  return (
    <>
      {!rolled ? (
        <div class="tray waiting">
          {game.sides.map((sides, at) => (
            <Die key={at} face={sides} sides={sides} />
          ))}
          {!real && (
            <Button
              class="button go large beckons"
              disabled={bot}
              onPress={() => play(link, { kind: "roll" })}
              next
            >
              {words.roll}
            </Button>
          )}
        </div>
      ) : using.item ? (
        <div class="tray">
          {game.dice.map((die) => (
            <DieButton
              key={die.id}
              die={die}
              lit={using.dice.includes(die.id)}
              disabled={!using.isOpen(die.id)}
              onPress={() => using.pickDie(die.id)}
            />
          ))}
        </div>
      ) : (
        <Tray answer={answer} disabled={bot} />
      )}
      {using.item ? (
        <ItemKeys using={using} realDice={real} />
      ) : real && !rolled ? (
        <RealDice count={game.sides.length} onRoll={(faces) => play(link, { kind: "roll", faces })} />
      ) : (
        <Keys answer={answer} disabled={bot || spent} ready={ready && !answer.tapping.sign}>
          <p class={game.cost ? "cost due" : "cost"}>{rolled && costOf(game)}</p>
          <Button
            class={rolled && spent ? "button go beckons" : "button"}
            disabled={bot || !rolled}
            onPress={() => play(link, { kind: "end_turn" })}
            next
          >
            {words.endTurn}
          </Button>
        </Keys>
      )}
    </>
  );
}

function costOf(game: Game): string {
  const left = game.dice.filter((die) => !die.used).length;
  if (left === 0) return words.noneLeft;
  const full = !game.gentle && !game.places.includes(null);
  return full ? words.noRoom : words.cost(left, game.cost);
}
