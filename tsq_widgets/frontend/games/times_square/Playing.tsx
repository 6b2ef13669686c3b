import { useLayoutEffect, useState } from "preact/hooks";
import { HintKey, Keys } from "../../shared/answer/Keys";
import { Tray } from "../../shared/answer/Tray";
import { type Answer, useAnswer } from "../../shared/answer/useAnswer";
import { type Tell, useTold } from "../../shared/hooks/useTold";
import { labelled, say, withCommas } from "../../shared/language/sentences";
import { PersonArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { CardHelp } from "../../shared/parts/Card";
import { Die } from "../../shared/parts/Die";
import { Feedback, orSilence, prompt, type Told } from "../../shared/parts/Feedback";
import { Icon } from "../../shared/parts/Icon";
import type { TableView, TimesSquareView, ZombieCard } from "../../shared/protocol";
import { Plot, Results } from "../board/EndScreen";
import { anothersTurn, isOver } from "../board/state";
import { CardArt } from "./CardArt";
import { nextStep, pointing, pointingWords } from "./guidance";
import { HelpKeys } from "./Helps";
import { RealDice } from "./RealDice";
import { type Hands, Street } from "./Street";
import { type BoardProps, isChoosing, play, type ScreenProps } from "./state";
import { TableDice } from "./TableDice";
import { useHelp } from "./useHelp";
import { halfShown } from "./wheels";

export function Playing(props: ScreenProps & { onReplay(): void }) {
  const { state, link, silence, backups } = props;
  const { game, options } = state;
  const [told, tell] = useTold(state);
  const [aim, setAim] = useState<number | null>(null);
  useLayoutEffect(() => setAim(null), [game.turn, game.hits]);
  // A hint points at a Zombie, but only the pupil takes aim: a miss is explained against their own choice.
  const hinted = state.feedback?.card ?? null;
  useLayoutEffect(() => setAim((old) => (hinted === null || hinted === old ? old : null)), [state.revision]);
  const target = game.places.find((zombie) => zombie?.id === aim);
  const [opened, setOpened] = useState<number | null>(null);
  useLayoutEffect(() => setOpened(null), [aim]);
  // A pupil whose results are filled in is not practising recall, and may read every Wheel.
  const isWhole = (zombie: ZombieCard) => options.fill_in || zombie.id === opened;
  const asShown = (zombie: ZombieCard) => (isWhole(zombie) ? zombie : halfShown(zombie, game));
  const using = useHelp({ state, link }, tell);
  const strengths = (target ? [target] : game.places).flatMap((zombie) => zombie?.strength ?? []);
  const answer = useAnswer(
    {
      dice: game.dice,
      hinted: state.feedback?.dice ?? (target ? [] : (state.teaching?.dice ?? [])),
      // A pupil who has taken aim may be on the way to that Zombie, so no other is hit by surprise.
      [target ? "lit" : "targets"]: strengths,
      operations: game.operations,
      powers: game.powers,
      fillIn: options.fill_in,
      preview: (text, quiet) => link.ask({ type: "preview", text }, quiet),
      attack: (text) => play(link, { kind: "attack", text, card: target?.id }),
    },
    tell,
  );
  const over = isOver(state);
  const idle = over || anothersTurn(state);
  const { asking, chosen } = answer.tapping;
  const ready = strengths.includes(Number(chosen?.value));
  const point = using.help ? null : pointing(state, answer, !!target, ready);

  const pick = (place: number) => {
    const [card, choice] = [
      game.places[place]?.id ?? null,
      game.choices?.find((each) => each.place === place),
    ];
    if (choice) return play(link, choice);
    if (using.openCards) return using.pickCard(card);
    setAim(card === aim ? null : card);
    tell(null);
  };
  const usable = using.openCards?.map((card) => game.places.findIndex((zombie) => zombie?.id === card));
  const hands: Hands = {
    wheels: options.wheels,
    open: isChoosing(game) && !idle ? (game.choices?.map((each) => each.place) ?? []) : (usable ?? null),
    chosen: using.help ? using.card : aim,
    shown: asShown,
    hiding: !!asking,
    pointed: hinted === aim || asking ? null : hinted,
    held: using.held?.id,
    hintedHelp: state.feedback?.help,
    ...(idle || asking ? {} : { pick, take: using.take }),
  };

  const next = nextStep(state, target?.strength);
  let shown = using.told ?? told ?? next;
  if (isChoosing(game) && ["news", "hit"].includes(shown.tone)) {
    // Cards can turn up in a long chain, and what to do must not be lost at the end of it.
    shown = { ...next, news: [{ text: shown.message, art: shown.art ?? null }, ...(shown.news ?? [])] };
  } else if (shown.tone === "news") {
    shown = { ...shown, aside: next.message };
  } else if (point && !shown.aside && ["prompt", "hit"].includes(shown.tone)) {
    shown = {
      ...shown,
      aside:
        point === "end" && game.dice.every((die) => die.used)
          ? say("You used every die! End your turn.")
          : pointingWords()[point],
    };
  }
  return (
    <div class="playing" data-point={point}>
      <div class="street">
        <Street {...{ game, hands }} />
        {over && (
          <Plot
            {...{ state, link }}
            draw={(dark) => link.ask({ type: "plot", dark }, true)}
            describe={({ title, counts }) =>
              // Translators: This describes a chart. {numbers} has a number for each turn.
              say("{title} by turn: {numbers}", { title, numbers: withCommas(counts) })
            }
            scene={game.graveyard
              .slice(-7)
              .map((strength, at) => <PersonArt key={at} strength={Number(strength)} />)}
          />
        )}
      </div>
      <div class="panel">
        {!over && state.moves > 0 && <InForce {...{ game, tell }} />}
        <Feedback
          told={orSilence(silence, shown, backups.mine() ? say("Press Save to keep your game.") : undefined)}
        >
          {!told && !using.help && target && options.wheels && (target.bond || target.wheel.length > 0) && (
            <>
              <CardHelp zombie={asShown(target)} />
              {!target.bond && !isWhole(target) && (
                <Button
                  class="button show"
                  label={say("Show me its whole Wheel")}
                  onPress={() => setOpened(target.id)}
                >
                  {say("Show me")}
                </Button>
              )}
            </>
          )}
        </Feedback>
        {over ? (
          <Results {...{ state, link }} onReplay={props.onReplay} />
        ) : using.help ? (
          <HelpKeys {...{ game, using }} realDice={!!options.real_dice} />
        ) : (
          <Turn {...{ state, link, answer, ready, shown }} card={target?.id} />
        )}
      </div>
    </div>
  );
}

/** Shows the Events that rule this turn or the next, and whether the Heroes are out of danger. */
function InForce({ game, tell }: { game: TableView; tell: Tell<TimesSquareView> }) {
  const events = game.events ?? [];
  const explain = (id: string) =>
    tell((now) => {
      const event = now.game.events?.find((each) => each.id === id);
      return event && prompt(labelled(event.name, event.does), id);
    });
  return events.length > 0 || game.safe ? (
    <div class="in-force">
      {events.map((event) => (
        <Button key={event.id} class="" onPress={() => explain(event.id)}>
          <CardArt id={event.id} />{" "}
          {event.now
            ? // Translators: {event} is the name of an Event card.
              say("{event} this turn", { event: event.name })
            : // Translators: {event} is the name of an Event card.
              say("{event}: next roll", { event: event.name })}
        </Button>
      ))}
      {game.safe && (
        <p>
          <Icon name="shield" /> {say("No Hero can be Outnumbered now!")}
        </p>
      )}
    </div>
  ) : null;
}

function Turn(props: BoardProps & { answer: Answer; ready: boolean; shown: Told; card: number | undefined }) {
  const { state, link, answer } = props;
  const { game } = state;
  const bot = anothersTurn(state);
  const real = state.options.real_dice && !bot;
  const rolled = game.dice.length > 0;
  const tableDice = real ? [] : game.table_dice;
  const spent = game.dice.every((die) => die.used);
  const review = state.can_review && !bot && (
    <Button class="button quiet" icon="eye" onPress={() => link.act({ type: "review" })}>
      {/* Translators: This button shows how the last turn could have been played better. */}
      {say("A better turn?")}
    </Button>
  );
  const hint = state.options.hints && (
    <HintKey
      told={props.shown}
      disabled={bot || !(rolled || isChoosing(game))}
      onPress={() => link.act({ type: "hint", card: props.card })}
    />
  );
  if (isChoosing(game)) return <div class="row">{!bot && hint}</div>;
  return (
    <>
      {rolled ? (
        <Tray answer={answer} disabled={bot} />
      ) : (
        <div class={tableDice.length ? "tray waiting of-tables" : "tray waiting"}>
          {!(real && review) &&
            game.sides.map((sides, at) => (
              <Die key={at} face={tableDice[at]?.at(-1) ?? sides} sides={tableDice[at] ? 12 : sides} />
            ))}
          {real ? (
            review
          ) : bot && state.seat ? null : (
            <Button
              class="button go large beckons roll"
              disabled={bot}
              onPress={() => play(link, { kind: "roll" })}
              next
            >
              {/* Translators: This button throws the dice. */}
              {say("Roll")}
            </Button>
          )}
        </div>
      )}
      {real && !rolled ? (
        <RealDice count={game.sides.length} onRoll={(faces) => play(link, { kind: "roll", faces })} />
      ) : tableDice.length > 0 || (bot && state.seat) ? (
        <div class="keys unneeded">
          <TableDice dice={tableDice} />
          {review}
        </div>
      ) : (
        <Keys answer={answer} disabled={bot || spent} ready={props.ready && !answer.tapping.sign}>
          {hint}
          <p class={game.cost ? "cost due" : "cost"}>{rolled ? game.cost_in_words : review}</p>
          <Button
            class={rolled && spent ? "button end go beckons" : "button end"}
            disabled={bot || !rolled}
            onPress={() => play(link, { kind: "end_turn" })}
            next
          >
            {say("End turn")}
          </Button>
        </Keys>
      )}
    </>
  );
}
