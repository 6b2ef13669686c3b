import { plural, say, withCommas } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import type { TownView } from "../../shared/protocol";
import { PawnIcon, TownArt } from "./art";

interface Props {
  game: TownView;
  bots: string[];
  shown?: number;
  onShow?(seat: number): void;
}

export function Seats({ game, bots, shown, onShow }: Props) {
  return (
    <div class="seats" style={`--columns:${game.pawns.length === 4 ? 2 : Math.min(game.pawns.length, 3)}`}>
      {game.pawns.map((pawn, seat) => {
        const letter = pawn.team !== null && String.fromCharCode(65 + pawn.team);
        const team = letter && say("Team {letter}", { letter });
        const label = withCommas([
          pawn.name,
          // Translators: A Brain is a token in the town game, like a life.
          plural("{count} Brain", "{count} Brains", pawn.brains),
          // Translators: A POW is a token that adds 1 to a die, named after the comic-book sound.
          plural("{count} POW", "{count} POWs", pawn.pows),
          plural("{count} card", "{count} cards", pawn.cards),
          team,
          bots.includes(pawn.name) && say("robot"),
          // Translators: This is said of a player who has reached the helicopter.
          !pawn.square && say("Escaped!"),
          ...pawn.waiting.map((card) => card.name),
        ]);
        return (
          <Button
            key={pawn.name}
            class={`player seat-${seat}${seat === game.seat ? " on-turn" : ""}`}
            label={label}
            pressed={seat === shown}
            disabled={!onShow}
            onPress={() => onShow?.(seat)}
          >
            <PawnIcon seat={seat} name={pawn.name} />
            <span>
              <b>
                <bdi>{pawn.name}</bdi>
                {bots.includes(pawn.name) && <TownArt id="robot" />}
                {team && <small>{game.pawns.length > 4 ? letter : team}</small>}
              </b>
              {pawn.square ? (
                <span>
                  <TownArt id="brain" />
                  {pawn.brains} <TownArt id="pow" />
                  {pawn.pows}
                  {pawn.waiting.map((card, at) => (
                    <TownArt key={at} id={card.id} />
                  ))}
                </span>
              ) : (
                say("Escaped!")
              )}
            </span>
          </Button>
        );
      })}
    </div>
  );
}
