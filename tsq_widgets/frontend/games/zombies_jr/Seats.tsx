import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import type { TownView } from "../../shared/protocol";
import { PawnIcon, TownArt } from "./art";
import { words } from "./words";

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
        const team = pawn.team === null ? [] : [words.team(pawn.team)];
        const extras = [
          ...team,
          ...(bots.includes(pawn.name) ? [say("robot")] : []),
          ...(pawn.square ? [] : [say("Escaped!")]),
        ];
        return (
          <Button
            key={pawn.name}
            class={`player seat-${seat}${seat === game.seat ? " on-turn" : ""}`}
            label={words.pawn(pawn, [...extras, ...pawn.waiting.map((card) => card.name)])}
            pressed={seat === shown}
            disabled={!onShow}
            onPress={() => onShow?.(seat)}
          >
            <PawnIcon seat={seat} name={pawn.name} />
            <span>
              <b>
                <bdi>{pawn.name}</bdi>
                {bots.includes(pawn.name) && <TownArt id="robot" />}
                {team[0] && <small>{game.pawns.length > 4 ? team[0].at(-1) : team[0]}</small>}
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
