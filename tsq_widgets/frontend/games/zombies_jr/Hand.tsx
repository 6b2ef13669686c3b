import { plural, say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import type { HeldCard, ZombiesJrView } from "../../shared/protocol";
import { PawnIcon, TownArt } from "./art";
import { type BoardProps, play } from "./state";

/** Identifies a card by whose hand it is in, and its place there. */
export type Grip = { seat: number; at: number };

export function heldIn(state: ZombiesJrView, grip: Grip | null): HeldCard | undefined {
  return grip ? state.game.pawns[grip.seat]?.hand?.[grip.at] : undefined;
}

interface Props extends BoardProps {
  seat: number;
  /** If true, every person's cards that could be played in answer are shown, in place of one hand. */
  answers: boolean;
  grip: Grip | null;
  onGrip(grip: Grip): void;
}

export function Hand({ state, link, seat, answers, grip, onGrip }: Props) {
  const { pawns } = state.game;
  const pawn = pawns[seat];
  const isPerson = (each: number) =>
    state.seat ? pawns[each]?.name === state.seat : !state.bots.includes(pawns[each]?.name ?? "");
  if (!pawn) return null;
  const seats = answers ? [...pawns.keys()].filter(isPerson) : [seat];
  const cards = seats.flatMap((each) =>
    (pawns[each]?.hand ?? []).map((card, at) => ({ card, seat: each, at })),
  );
  const shown = answers ? cards.filter(({ card }) => card.plays.length) : cards;
  const look = (player: string | null) => link.act({ type: "look", player });
  return (
    <div class="hand">
      {!pawn.hand && isPerson(seat) && (
        <Button icon="eye" onPress={() => look(pawn.name)}>
          {/* Translators: This gives the device to another player. */}
          {say("Pass to {name}, then tap to look", { name: pawn.name })}
        </Button>
      )}
      {!pawn.hand && !isPerson(seat) && (
        <p>
          {plural("{name} holds {count} card.", "{name} holds {count} cards.", pawn.cards, {
            name: pawn.name,
          })}
        </p>
      )}
      {pawn.hand && shown.length === 0 && <p>{say("{name} has no cards.", { name: pawn.name })}</p>}
      {shown.map(({ card, ...held }) => (
        <Button
          key={`${held.seat}/${held.at}/${card.id}`}
          class={`held seat-${held.seat}${card.plays.length && isPerson(held.seat) ? " playable" : ""}`}
          label={say("{card}, {name}'s card", { card: card.name, name: pawns[held.seat]?.name ?? "" })}
          pressed={grip?.seat === held.seat && grip.at === held.at}
          onPress={() => onGrip(held)}
          next={state.game.decision?.kind === "card"}
        >
          <PawnIcon seat={held.seat} name={pawns[held.seat]?.name ?? ""} />
          <TownArt id={card.id} />
          <small>{card.name}</small>
        </Button>
      ))}
      {!state.seat && state.looking === pawn.name && (
        <Button icon="close" label={say("Hide my cards")} onPress={() => look(null)} />
      )}
    </div>
  );
}

export function CardKeys({
  state,
  link,
  card,
  mine,
  onBack,
}: BoardProps & { card: HeldCard; mine: boolean; onBack(): void }) {
  const plays = mine ? card.plays : [];
  return (
    <div class="row actions">
      {plays.map((move) => (
        <Button
          key={move.target ?? ""}
          class="button go"
          // Translators: This button plays a card.
          label={move.target ? say("Play it on {name}", { name: move.target }) : undefined}
          onPress={() => play(link, move)}
          next
        >
          {move.target && (
            <PawnIcon seat={state.game.players.indexOf(move.target)} name={move.target ?? ""} />
          )}
          {/* Translators: This button plays a card. */}
          {plays.length > 3 ? null : <bdi>{move.target ?? say("Play it")}</bdi>}
        </Button>
      ))}
      <Button icon="close" label={say("Keep it")} onPress={onBack}>
        {plays.length > 2 ? null : say("Keep it")}
      </Button>
    </div>
  );
}
