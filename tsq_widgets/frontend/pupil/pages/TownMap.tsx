import { useState } from "preact/hooks";
import { PawnArt, shift, TileArt } from "../../games/zombies_jr/art";
import type { Square } from "../../games/zombies_jr/state";
import { ZombieArt } from "../../shared/parts/art";
import type { TownMap as TownRow } from "../../shared/protocol";
import { words } from "./words";

const COLUMNS = [-1, 0, 1, 2, 3, 4, 5, 6, 7];
const ROWS = [4, 3, 2, 1, 0, -1];
const ARROWS: Record<string, Square> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface Props {
  row: TownRow;
  picked?: Square | null;
  onPick?(square: Square): void;
}

export function TownMap({ row, picked, onPick }: Props) {
  const things = [
    ...row.pawns.map((square, seat) => words.isAt(words.players[seat] ?? "", words.square(square))),
    ...row.zombies.map((square) => words.isAt(words.aZombie, words.square(square))),
  ];
  return (
    <div class="town">
      <svg viewBox="-22 -46 98 68" role="img" aria-label={words.town(things)}>
        {row.tiles.map((tile) => (
          <TileArt key={tile.id} tile={tile} />
        ))}
        {COLUMNS.map((x) => (
          <text key={x} class="axis" x={x * 10} y="20.5">
            {words.signed(x)}
          </text>
        ))}
        {ROWS.map((y) => (
          <text key={y} class="axis" x="-18.7" y={1.5 - y * 10}>
            {words.signed(y)}
          </text>
        ))}
        {picked && (
          <rect class="glow" x="-5" y="-5" width="10" height="10" style={{ transform: shift(picked) }} />
        )}
        <polyline class="route" points={row.route.map(([x, y]) => `${x * 10},${-y * 10}`).join(" ")} />
        {row.route.slice(1).map((square) => (
          <circle key={square.join()} class="footstep" r="1.6" style={{ transform: shift(square) }} />
        ))}
        {row.zombies.map(([x, y]) => (
          <svg key={`${x},${y}`} x={x * 10 - 3} y={-y * 10 - 5.5} width="9" height="10" aria-hidden="true">
            <ZombieArt strength={8 + x} />
          </svg>
        ))}
        {row.pawns.map((square, seat) => (
          <g key={seat} class="walker" style={{ transform: shift(square) }}>
            <PawnArt seat={seat} name={words.players[seat] ?? ""} />
          </g>
        ))}
      </svg>
      {onPick && <Squares onPick={onPick} />}
    </div>
  );
}

/** One stop for Tab, and the arrow keys inside. */
function Squares({ onPick }: { onPick(square: Square): void }) {
  const [here, setHere] = useState("0,0");
  const step = (event: KeyboardEvent, [x, y]: Square) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const all = (event.currentTarget as HTMLElement).parentElement;
    all?.querySelector<HTMLElement>(`[data-square="${x + way[0]},${y + way[1]}"]`)?.focus();
  };
  return (
    <div class="squares">
      {ROWS.flatMap((y) => COLUMNS.map((x): Square => [x, y])).map((square) => (
        <button
          key={square.join()}
          type="button"
          aria-label={words.square(square)}
          data-square={square.join()}
          data-next={here === square.join() || undefined}
          tabIndex={here === square.join() ? 0 : -1}
          onFocus={() => setHere(square.join())}
          onKeyDown={(event) => step(event, square)}
          onClick={() => onPick(square)}
        />
      ))}
    </div>
  );
}
