// Python draws every picture. This file shows the drawing, and lets a pupil pick a square of a map.
import { type ComponentChild, h } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ShownRow, SquareGrid } from "../../shared/protocol";

type Square = [number, number];

interface Picking {
  picked?: Square | null;
  onPick?(square: Square): void;
}

const ARROWS: Record<string, Square> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export function Picture({ row, ...picking }: { row: ShownRow } & Picking) {
  const drawing = useMemo(
    () => asElements(new DOMParser().parseFromString(row.svg, "image/svg+xml").documentElement),
    [row.svg],
  );
  return (
    <div class={`drawing drawing-${row.kind}`} style={{ "--width": row.width, "--height": row.height }}>
      <div role="none">
        {drawing}
        {row.squares && (picking.onPick || picking.picked) && <Squares grid={row.squares} {...picking} />}
      </div>
    </div>
  );
}

/** Preact then changes only what differs from the last drawing, so a pawn glides and one card turns. */
function asElements(node: Node): ComponentChild {
  if (!(node instanceof Element)) return node.textContent;
  const attributes = Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]));
  // The groups inside have the names, so the whole is not announced as one more image.
  const role = node.localName === "svg" ? "none" : attributes.role;
  const key = attributes["data-key"];
  return h(node.localName, { ...attributes, role, key }, [...node.childNodes].map(asElements));
}

/** The squares are one stop for Tab, and the arrow keys move between them. */
function Squares({ grid, picked, onPick }: { grid: SquareGrid } & Picking) {
  const [here, setHere] = useState("0,0");
  const step = (event: KeyboardEvent, [x, y]: Square) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const all = (event.currentTarget as HTMLElement).parentElement;
    all?.querySelector<HTMLElement>(`[data-square="${x + way[0]},${y + way[1]}"]`)?.focus();
  };
  const place = {
    left: `${100 * grid.left}%`,
    top: `${100 * grid.top}%`,
    width: `${100 * grid.width}%`,
    height: `${100 * grid.height}%`,
    gridTemplateColumns: `repeat(${grid.rows[0]?.length}, 1fr)`,
  };
  return (
    <div class="squares" style={place}>
      {grid.rows.flat().map(([square, name]) => {
        const id = square.join();
        const look = id === picked?.join() ? "picked" : undefined;
        return onPick ? (
          <button
            key={id}
            type="button"
            class={look}
            aria-label={name}
            data-square={id}
            data-next={here === id || undefined}
            tabIndex={here === id ? 0 : -1}
            onFocus={() => setHere(id)}
            onKeyDown={(event) => step(event, square)}
            onClick={() => onPick(square)}
          />
        ) : (
          <span key={id} class={look} />
        );
      })}
    </div>
  );
}
