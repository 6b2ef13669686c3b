import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ZombieArt } from "../../shared/parts/art";
import type { TownView, Trail } from "../../shared/protocol";
import { PawnArt, Picture, shift } from "./art";
import { type Square, same } from "./state";

const STEP_MS = 190;

export function Pieces({
  game,
  route,
  lit,
}: {
  game: TownView;
  route: Trail["route"] | undefined;
  lit: Square[];
}) {
  const crowd = (square: Square) => game.pawns.filter((pawn) => same(pawn.square, square));
  const guarded = (square: Square) => game.zombies.some((zombie) => same(zombie, square));
  const trailTo = (square: Square, seat: number | null) =>
    game.trails.find((trail) => trail.seat === seat && same(trail.route.at(-1), square))?.route;
  return (
    <>
      <defs>
        <svg id="zombie" x="-4.3" y="-5.4" width="8.6" height="10.5" aria-hidden="true">
          <ZombieArt strength={36} />
        </svg>
      </defs>
      {lit.map((square) => (
        <rect
          key={square.join()}
          class="glow"
          x="-4.6"
          y="-4.6"
          width="9.2"
          height="9.2"
          rx="1.5"
          style={{ transform: shift(square) }}
        />
      ))}
      {game.trails.map(({ seat, route: trail }) => (
        <Path key={trail.join()} route={trail} class={seat === null ? "trail" : `trail seat-${seat}`} />
      ))}
      {game.zombies.map((square) => (
        <Walker key={square.join()} square={square} route={trailTo(square, null)}>
          <use href="#zombie" x={crowd(square).length ? 2.2 : 0} />
        </Walker>
      ))}
      {(["brain", "pow"] as const).flatMap((id) =>
        game[`${id}s`].map((square) => (
          <g key={id + square.join()} style={{ transform: shift(square) }}>
            {guarded(square) ? (
              <Picture id={id} x={-2.6} y={2.6} size={4.8} />
            ) : (
              <Picture id={id} size={7.5} />
            )}
          </g>
        )),
      )}
      {route && <Path route={route} class="route" />}
      {game.pawns.map((pawn, seat) => {
        if (!pawn.square) return null;
        const others = crowd(pawn.square);
        const x =
          (others.indexOf(pawn) - (others.length - 1) / 2) * Math.min(4.5, 9 / others.length) -
          (guarded(pawn.square) ? 2 : 0);
        return (
          <Walker key={pawn.name} square={pawn.square} route={trailTo(pawn.square, seat)}>
            <g transform={`translate(${x} 0)`}>
              <g class={seat === game.decision?.pawn ? "in-play" : undefined}>
                <PawnArt seat={seat} name={pawn.name} />
              </g>
            </g>
          </Walker>
        );
      })}
    </>
  );
}

function Path({ route, class: look }: { route: Trail["route"]; class: string }) {
  return <path class={look} d={`M${route.map(([x, y]) => `${x * 10} ${-y * 10}`).join("L")}`} />;
}

/** Moves a piece along the route that brought it to its square. */
function Walker({
  square,
  route,
  children,
}: {
  square: Square;
  route: Trail["route"] | undefined;
  children: ComponentChildren;
}) {
  const piece = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (!route || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    piece.current?.animate({ transform: route.map(shift) }, STEP_MS * route.length);
  }, [route?.join()]);
  return (
    <g ref={piece} style={{ transform: shift(square) }}>
      {children}
    </g>
  );
}
