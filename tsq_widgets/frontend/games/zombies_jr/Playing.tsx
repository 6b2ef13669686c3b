import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useTold } from "../../shared/hooks/useTold";
import { Button } from "../../shared/parts/Button";
import { CardFace, cardName } from "../../shared/parts/Card";
import { Feedback, orSilence, prompt, type Told } from "../../shared/parts/Feedback";
import type { DecisionView, FightChoice, ZombiesJrView } from "../../shared/protocol";
import { Plot, Results } from "../board/EndScreen";
import { anothersTurn, isOver } from "../board/state";
import { PawnIcon, TownArt } from "./art";
import { CardKeys, type Grip, Hand, heldIn } from "./Hand";
import { MathsFight } from "./MathsFight";
import { Odds } from "./Odds";
import { Seats } from "./Seats";
import { type BoardProps, play, type ScreenProps } from "./state";
import { Town } from "./Town";
import { type Picking, useSpots } from "./useSpots";
import { words } from "./words";

const MOST_NEWS = 3;

export function Playing(props: ScreenProps & { onReplay(): void; onHold(holding: boolean): void }) {
  const { state, link, silence, backups } = props;
  const { game, bots } = state;
  const over = isOver(state);
  const decision = over ? null : game.decision;
  const mine = !!decision && !anothersTurn(state);
  const [told, tell] = useTold(state);
  const picking = useSpots({ state, link });
  const [picked, setPicked] = useState<number | null>(null);
  const [grip, setGrip] = useState<Grip | null>(null);
  useLayoutEffect(() => {
    setGrip(null);
    setPicked(null);
  }, [state.moves]);
  const card = heldIn(state, grip);
  // A bot waits while a person reads a card.
  useEffect(() => {
    props.onHold(!!card);
    return () => props.onHold(false);
  }, [!!card]);

  const people = state.seat ? [state.seat] : game.players.filter((name) => !bots.includes(name));
  const person = Math.max(0, game.players.indexOf(people[0] ?? ""));
  const seat = picked ?? (mine ? decision.seat : person);
  const show = (each: number) => {
    const { waiting = [], steps_to_go: steps = null } = game.pawns[each] ?? {};
    const news = waiting.map((one) => ({ text: words.waitingOn(one), art: one.id }));
    setPicked(each);
    setGrip(null);
    tell({ ...prompt(decision?.text ?? ""), news, aside: steps ? words.toGo(steps) : undefined });
  };
  const shown =
    card && told?.tone !== "refusal"
      ? { ...prompt(`${card.name}: ${card.does}`, card.id), aside: card.why_not ?? undefined }
      : telling(state, told);
  const puzzle = decision && state.fight;
  return (
    <div class="playing">
      <div class="street">
        {mine ? (
          <Town game={game} spots={picking.spots} preview={picking.preview} onPick={picking.pick} />
        ) : (
          <Town game={game} />
        )}
        {puzzle && (
          <div class="card duel" role="img" aria-label={cardName(puzzle.zombie, state.options.wheels)}>
            <CardFace zombie={puzzle.zombie} wheels={state.options.wheels} />
          </div>
        )}
        {over && (
          <Plot
            {...{ state, link }}
            draw={(dark) => link.ask({ type: "plot", dark }, true)}
            describe={(facts) => words.plot(facts.journeys, facts.to_helipad)}
            scene={[
              <TownArt key="" id="helipad" />,
              ...game.winners.map((name) => (
                <PawnIcon key={name} seat={game.players.indexOf(name)} name={name} />
              )),
            ]}
          />
        )}
      </div>
      <div class="panel">
        {!puzzle && (
          <Seats {...{ game, bots }} shown={over ? undefined : seat} onShow={over ? undefined : show} />
        )}
        <Feedback told={orSilence(silence, shown, backups.mine() ? words.saveNow : undefined)} />
        {!decision ? (
          <Results {...{ state, link }} onReplay={props.onReplay} />
        ) : puzzle ? (
          <MathsFight {...{ state, link, tell }} fight={puzzle} told={shown} />
        ) : (
          <>
            {card && grip ? (
              <CardKeys
                {...{ state, link, card }}
                mine={!bots.includes(game.players[grip.seat] ?? "")}
                onBack={() => setGrip(null)}
              />
            ) : (
              <Actions {...{ state, link, decision, picking, mine }} />
            )}
            {(decision.kind !== "losing" || picked !== null) && (
              <Hand
                {...{ state, link, seat, grip }}
                answers={mine && decision.kind === "window" && picked === null && !game.hidden_hands}
                onGrip={(held) => {
                  setGrip(held);
                  if (told?.tone === "refusal") tell(null);
                }}
              />
            )}
          </>
        )}
      </div>
    </div>
  );
}

/** Returns the feedback to show, which starts with what to do next and goes on to what has just happened. */
function telling(state: ZombiesJrView, told: Told | null): Told {
  const { decision, outcome } = state.game;
  const next =
    isOver(state) || !decision
      ? outcome === "lost"
        ? words.nextTime
        : words.wellPlayed
      : anothersTurn(state)
        ? words.theirTurn(state.game.to_move ?? "")
        : decision.text;
  const how =
    anothersTurn(state) || !decision
      ? undefined
      : { shamble: words.pickZombie, card: words.pickCard }[decision.kind as string];
  const die = decision?.roll && decision.roll <= 6 ? `die-${decision.roll}` : undefined;
  if (!told) return { ...prompt(next, decision?.tile?.id ?? die), aside: how };
  if (told.tone === "prompt" || told.tone === "hint" || (told.picture && state.fight)) return told;
  if (told.tone !== "news" && told.tone !== "hit") return { ...told, aside: next };
  const news = [{ text: told.message, art: told.art ?? null }, ...(told.news ?? [])].slice(-MOST_NEWS);
  return { ...prompt(next), news, warning: told.warning, aside: news.length < 2 ? how : undefined };
}

function Actions({
  state,
  link,
  decision,
  picking,
  mine,
}: BoardProps & { decision: DecisionView; picking: Picking; mine: boolean }) {
  const { kind, odds } = decision;
  const make = (move: FightChoice["kind"] | "stop" | "auto" | "continue") => play(link, { kind: move });
  if (odds) return <Odds choices={odds} title={state.game.guide.risk} onChoose={mine ? make : undefined} />;
  if (!mine || kind === "card") return null;
  const { placing, turnIt } = picking;
  const main = kind === "roll" ? "roll" : kind === "window" ? "continue" : null;
  return (
    <div class="row actions">
      {placing && (
        <>
          <Button icon="turn" disabled={!turnIt} onPress={() => turnIt?.()} repeats>
            {words.turnIt}
          </Button>
          <Button
            class="button go"
            icon="tick"
            onPress={() => play(link, { kind: "lay", square: placing.square, turns: placing.turns })}
          >
            {words.layIt}
          </Button>
        </>
      )}
      {decision.can_stop && (
        <Button onPress={() => make("stop")}>{decision.routes ? words.stop : words.done}</Button>
      )}
      {decision.can_auto && (
        <Button class="button go" icon="wand" onPress={() => make("auto")}>
          {words.doItForMe}
        </Button>
      )}
      {main && (
        <Button key={kind} class="button go beckons" onPress={() => make(main)} next>
          {words[main]}
        </Button>
      )}
    </div>
  );
}
