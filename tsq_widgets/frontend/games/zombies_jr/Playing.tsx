import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTold } from "../../shared/hooks/useTold";
import { labelled, plural, say, withCommas } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { Feedback, orSilence, prompt, type Told } from "../../shared/parts/Feedback";
import type { DecisionView, FightChoice, ZombiesJrView } from "../../shared/protocol";
import { Plot, Results } from "../board/EndScreen";
import { isOver } from "../board/state";
import { PawnIcon, TownArt } from "./art";
import { CardKeys, type Grip, Hand, heldIn } from "./Hand";
import { Duel, MathsFight } from "./MathsFight";
import { Odds } from "./Odds";
import { Seats } from "./Seats";
import { type BoardProps, play, type ScreenProps } from "./state";
import { Town } from "./Town";
import { type Picking, useSpots } from "./useSpots";

const MOST_NEWS = 4;

export function Playing(props: ScreenProps & { onReplay(): void; onHold(holding: boolean): void }) {
  const { state, link, silence, backups } = props;
  const { game, bots } = state;
  const over = isOver(state);
  const decision = over ? null : game.decision;
  const [told, tell] = useTold(state);
  const picking = useSpots({ state, link });
  const [picked, setPicked] = useState<number | null>(null);
  const [grip, setGrip] = useState<Grip | null>(null);
  const [halted, setHalted] = useState(false);
  useLayoutEffect(() => {
    setGrip(null);
    setPicked(null);
    setHalted(false);
  }, [state.moves]);
  const card = heldIn(state, grip);
  const answering = decision?.kind === "window";
  // A shared screen cannot say who holds a card that fits, so whoever does stops the game.
  const maySpeakUp = answering && game.hidden_hands && !state.seat && !!state.moves_on_in;
  const spokeUp = maySpeakUp && (halted || picked !== null);
  const mine = !!decision && (state.asked || spokeUp);
  // A bot waits while a person reads a card, or may answer with one.
  const holding = !!card || state.asked || !!state.moves_on_in;
  useEffect(() => {
    props.onHold(holding);
    return () => props.onHold(false);
  }, [holding]);
  const street = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!decision || !state.moves_on_in || card || spokeUp) return;
    // Nothing moves on while How to play covers the board.
    const moveOn = () => street.current?.offsetParent && link.act({ type: "move_on" });
    const timer = setInterval(moveOn, state.moves_on_in);
    return () => clearInterval(timer);
  }, [state.revision, !card, spokeUp]);

  const people = state.seat ? [state.seat] : game.players.filter((name) => !bots.includes(name));
  const person = Math.max(0, game.players.indexOf(people[0] ?? ""));
  const seat = picked ?? (mine && !state.seat ? decision.seat : person);
  const show = (each: number) => {
    setPicked(each);
    setGrip(null);
    tell(({ game: now }) => {
      const { waiting = [], steps_to_go: steps = null } = now.pawns[each] ?? {};
      return {
        ...prompt(now.decision?.[mine ? "text" : "doing"] ?? ""),
        news: waiting.map((one) => ({ text: labelled(one.name, one.does), art: one.id })),
        aside: steps
          ? plural("{count} step to the helicopter", "{count} steps to the helicopter", steps)
          : undefined,
      };
    });
  };
  const shown =
    card && told?.tone !== "refusal"
      ? { ...prompt(labelled(card.name, card.does), card.id), aside: card.why_not ?? undefined }
      : telling(state, told, mine);
  const puzzle = decision && state.fight;
  return (
    <div class="playing">
      <div class="street" ref={street}>
        {mine ? (
          <Town game={game} spots={picking.spots} preview={picking.preview} onPick={picking.pick} />
        ) : (
          <Town game={game} />
        )}
        {puzzle && <Duel zombie={puzzle.zombie} wheels={state.options.wheels} />}
        {over && (
          <Plot
            {...{ state, link }}
            draw={(dark) => link.ask({ type: "plot", dark }, true)}
            describe={(facts) =>
              facts.journeys.map((each) => journeyInWords(each, facts.to_helipad)).join(" ")
            }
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
        <Feedback
          told={orSilence(silence, shown, backups.mine() ? say("Press Save to keep your game.") : undefined)}
        />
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
            ) : mine ? (
              <Actions {...{ state, link, decision, picking }} />
            ) : (
              maySpeakUp && (
                <div class="row actions">
                  <Button icon="pause" onPress={() => setHalted(true)} next>
                    {say("Wait! I have a card")}
                  </Button>
                </div>
              )
            )}
            {((!maySpeakUp && !(mine && decision.kind === "losing")) || picked !== null) && (
              <Hand
                {...{ state, link, seat, grip }}
                answers={state.asked && answering && picked === null}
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
function telling(state: ZombiesJrView, told: Told | null, mine: boolean): Told {
  const { decision, outcome } = state.game;
  if (isOver(state) || !decision)
    return before(
      told,
      outcome === "lost"
        ? say("Good try! Going round a Zombie can be safer than fighting it.")
        : say("Well played!"),
    );
  const { kind, roll, tile } = decision;
  const waiting =
    kind === "window" && state.seat && !state.moves_on_in
      ? say("Waiting for everyone to decide…")
      : undefined;
  const ways: Record<string, string> = {
    shamble: say("Tap a Zombie, then where it goes."),
    card: say("Tap one of your cards."),
    // Translators: Use the same words as the button.
    window: say("Tap a card, or Continue to keep it."),
    halted: say("Tap your name to see your cards."),
  };
  const how = !mine ? waiting : ways[kind === "window" && !state.asked ? "halted" : kind];
  const next = mine ? decision.text : decision.doing;
  // In a lost fight, the number has the Narf Gun's help in it, so no die need show it.
  if (!told)
    return {
      ...prompt(next, tile?.id ?? (roll && kind !== "losing" ? `die-${roll}` : undefined)),
      aside: how,
    };
  return told.picture && state.fight ? told : before(told, next, how);
}

function journeyInWords(
  { name, steps, tokens }: { name: string; steps: number[]; tokens: number[] },
  toHelipad: boolean,
): string {
  const blanks = { name, steps: withCommas(steps), tokens: withCommas(tokens) };
  return toHelipad
    ? say("{name}: steps from the Helipad by turn, {steps}; tokens, {tokens}.", blanks)
    : say("{name}: steps from Town Square by turn, {steps}; tokens, {tokens}.", blanks);
}

function before(told: Told | null, next: string, how?: string): Told {
  if (!told) return prompt(next);
  if (told.tone === "prompt" || told.tone === "hint") return told;
  if (told.tone !== "news" && told.tone !== "hit") return { ...told, aside: next };
  const news = [{ text: told.message, art: told.art ?? null }, ...(told.news ?? [])].slice(-MOST_NEWS);
  return { ...prompt(next), news, warning: told.warning, aside: news.length < 3 ? how : undefined };
}

function Actions({
  state,
  link,
  decision,
  picking,
}: BoardProps & { decision: DecisionView; picking: Picking }) {
  const { kind, odds } = decision;
  const make = (move: FightChoice["kind"] | "stop" | "auto" | "continue") => play(link, { kind: move });
  if (odds) return <Odds choices={odds} title={state.game.guide.risk} onChoose={make} />;
  if (kind === "card") return null;
  const { placing, turnIt } = picking;
  const main = kind === "roll" ? "roll" : kind === "window" ? "continue" : null;
  return (
    <div class="row actions">
      {placing && (
        <>
          {turnIt && (
            <Button icon="turn" onPress={turnIt} repeats>
              {/* Translators: This button rotates a tile. */}
              {say("Turn it")}
            </Button>
          )}
          <Button
            class="button go"
            icon="tick"
            onPress={() => play(link, { kind: "lay", square: placing.square, turns: placing.turns })}
          >
            {/* Translators: This button puts a tile on the map. */}
            {say("Lay it")}
          </Button>
        </>
      )}
      {decision.can_stop && (
        <Button onPress={() => make("stop")}>{decision.routes ? say("Stop here") : say("Done")}</Button>
      )}
      {decision.can_auto && (
        <Button class="button go" icon="wand" onPress={() => make("auto")}>
          {say("Do it for me")}
        </Button>
      )}
      {main && (
        <Button key={kind} class="button go beckons" onPress={() => make(main)} next>
          {main === "roll" ? say("Roll") : say("Continue")}
        </Button>
      )}
    </div>
  );
}
