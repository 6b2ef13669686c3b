import { CardArt } from "../../games/times_square/CardArt";
import { TownArt } from "../../games/zombies_jr/art";
import type { Square } from "../../games/zombies_jr/state";
import { ZombieArt } from "../../shared/parts/art";
import { CardFace, cardName } from "../../shared/parts/Card";
import { Die } from "../../shared/parts/Die";
import { Dots } from "../../shared/parts/Dots";
import type { LookPage } from "../../shared/protocol";
import { Counting } from "../practice/Counting";
import { TownMap } from "./TownMap";
import { words } from "./words";

type Of<Kind> = { row: Extract<LookPage["picture"][number], { kind: Kind }> };

const times = (count: number) => Array.from({ length: count }, (_, at) => at);

export function PictureRow(props: {
  row: LookPage["picture"][number];
  picked?: Square | null;
  onPick?(square: Square): void;
}) {
  const { row } = props;
  switch (row.kind) {
    case "zombies":
      return <Zombies row={row} />;
    case "dice":
      return <Dice {...row} />;
    case "line":
      return (
        <p class="sum-line" key={row.text}>
          {row.text}
        </p>
      );
    case "arrays":
      return <Arrays row={row} />;
    case "tokens":
      return <Tokens row={row} />;
    case "hero":
      return <Hero row={row} />;
    case "rolls":
      return <Rolls row={row} />;
    case "town":
      return <TownMap {...props} row={row} />;
    case "groups":
      return <Counting counters={{ kind: "groups", a: row.count, b: row.size }} />;
    case "ten_frame":
      return <Counting counters={{ kind: "frame", a: row.first, b: row.second ?? 0 }} />;
  }
}

function Zombies({ row: { cards, hit, wheels } }: Of<"zombies">) {
  return (
    <div class={`cards of-${cards.length}`}>
      {cards.map((zombie) => {
        const gone = hit.includes(zombie.strength);
        const name = cardName(zombie, wheels) + (gone ? `. ${words.hit}` : "");
        return (
          <div key={zombie.strength} class={gone ? "card gone" : "card"} role="img" aria-label={name}>
            <CardFace {...{ zombie, wheels }} />
            {gone && <b class="stamp">{words.hit}</b>}
          </div>
        );
      })}
    </div>
  );
}

export function Dice({ faces, lit = [], used = [] }: { faces: number[]; lit?: number[]; used?: number[] }) {
  return (
    <div class="dice" role="img" aria-label={words.dice(faces.filter((_, at) => !used.includes(at)))}>
      {faces.map((face, at) => (
        <span
          key={`${at}/${face}`}
          class={`piece${used.includes(at) ? " used" : lit.includes(at) ? " lit" : ""}`}
        >
          <Die face={face} sides={face > 6 ? 12 : 6} />
          {face <= 6 && <span class="numeral">{face}</span>}
        </span>
      ))}
    </div>
  );
}

function Arrays({ row: { shapes, new_rows } }: Of<"arrays">) {
  const [tallest, widest] = [0, 1].map((way) => Math.max(...shapes.map((shape) => shape[way] ?? 0))) as [
    number,
    number,
  ];
  // One size of dot for all of them, so that they can be compared.
  const dot = Math.min(2.4, 25 / widest, (shapes.length > 2 ? 5.5 : shapes.length > 1 ? 9 : 15) / tallest);
  return (
    <div class="arrays">
      {shapes.map(([rows, across]) => (
        <figure key={`${rows}/${across}`}>
          <svg
            viewBox={`0 0 ${across * 10} ${rows * 10}`}
            style={{ width: `${across * dot}em` }}
            aria-hidden="true"
          >
            <Dots across={across} down={rows - new_rows} gap={10} />
            <Dots y={(rows - new_rows) * 10} across={across} down={new_rows} gap={10} tone="hollow" />
          </svg>
          <figcaption>{words.array(rows, across)}</figcaption>
        </figure>
      ))}
    </div>
  );
}

function Tokens({ row: { brains, pows } }: Of<"tokens">) {
  const pile = (id: string, count: number, name: string) => (
    <p>
      {times(count).map((at) => (
        <TownArt key={at} id={id} />
      ))}
      <b>{name}</b>
    </p>
  );
  return (
    <div class="tokens">
      {pile("brain", brains, words.brains(brains))}
      {pile("pow", pows, words.pows(pows))}
    </div>
  );
}

function Hero({ row: { name, revealed } }: Of<"hero">) {
  return (
    <div class="hero" role="img" aria-label={`${words.hero(name)}: ${words.showing(revealed)}`}>
      <p>
        <CardArt id={name} />
        <b>{words.hero(name)}</b>
      </p>
      {times(6).map((at) => (
        <span key={at} class={at < revealed ? "up" : undefined}>
          {at < revealed ? <ZombieArt strength={name.length * 7 + at} /> : "?"}
        </span>
      ))}
    </div>
  );
}

function Rolls({ row: { rolls } }: Of<"rolls">) {
  const marked = rolls.flatMap(([faces, on]) => (on ? [faces] : []));
  return (
    <div
      class={`rolls${rolls.length > 6 ? " pairs" : ""}${marked.length ? " some" : ""}`}
      role="img"
      aria-label={words.rolls(rolls.length, marked)}
    >
      {rolls.map(([faces, on]) => (
        <span key={faces.join()} class={on ? "marked-roll" : undefined}>
          {faces.map((face, at) => (
            <Die key={at} face={face} sides={6} />
          ))}
        </span>
      ))}
    </div>
  );
}
