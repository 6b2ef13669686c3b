import { useLayoutEffect, useState } from "preact/hooks";
import pictures from "../../art/cards.json";
import { type Shape, Shapes } from "../parts/art";
import { Button } from "../parts/Button";
import { prompt, type Told } from "../parts/Feedback";
import { RealDice } from "./RealDice";
import { type BoardProps, type Item, play, type Use } from "./state";
import { words } from "./words";

export function ItemArt({ id }: { id: string }) {
  return (
    <svg class="item-art" viewBox="0 0 48 48" aria-hidden="true">
      <Shapes shapes={(pictures as Record<string, Shape[]>)[id] ?? []} />
    </svg>
  );
}

export type Using = ReturnType<typeof useItem>;

/** Choosing an Item, what to use it on, and how. Python has listed every legal use. */
export function useItem({ state, link }: BoardProps, tell: (told: Told) => void) {
  const [id, setId] = useState<string | null>(null);
  const [dice, setDice] = useState<number[]>([]);
  const [card, setCard] = useState<number | null>(null);
  useLayoutEffect(() => setId(null), [state.moves]);
  const item = state.game.items.find((each) => each.id === id && !each.why_not) ?? null;
  const fits = (use: Use) => (use.dice ?? []).join() === dice.join() && (use.card ?? null) === card;
  const fitting = item?.uses.filter(fits) ?? [];
  return {
    item,
    dice,
    card,
    fitting,
    told: item && prompt(`${item.does} ${fitting.length ? "" : words.pick[item.on]}`),
    openCards: item?.uses.flatMap((use) => use.card ?? []) ?? [],
    isOpen: (die: number) => !!item?.uses.some((use) => use.dice?.includes(die)),
    take(taken: Item) {
      setId(taken.id === id ? null : taken.id);
      setDice([]);
      setCard(null);
      if (taken.why_not) tell(prompt(`${taken.name}: ${taken.does} ${taken.why_not}`));
    },
    putBack: () => setId(null),
    pickCard: setCard,
    pickDie(die: number) {
      const others = item?.on === "dice" ? dice.filter((each) => each !== die) : [];
      setDice(dice.includes(die) ? others : [...others, die].sort());
    },
    use: (use: Use) => play(link, use),
  };
}

export function Items({ items, using, disabled }: { items: Item[]; using: Using; disabled: boolean }) {
  return (
    <div class="items">
      {items.map((item) => (
        <Button
          key={item.id}
          class="item"
          title={item.does}
          pressed={using.item === item}
          disabled={disabled || item.spent}
          onPress={() => using.take(item)}
        >
          <ItemArt id={item.id} />
          <small>{item.name}</small>
        </Button>
      ))}
    </div>
  );
}

export function ItemKeys({ using, realDice }: { using: Using; realDice: boolean }) {
  const { item, fitting } = using;
  const [first] = fitting;
  const putBack = (
    <Button class="button" icon="close" onPress={using.putBack}>
      {words.putBack}
    </Button>
  );
  if (first && item?.by_chance && realDice) {
    return (
      <RealDice count={using.dice.length} onRoll={(faces) => using.use({ ...first, faces })}>
        {putBack}
      </RealDice>
    );
  }
  return (
    <div class="keys using">
      <div class="row choices">
        {fitting.map((use) => (
          <Button key={use.to} class="key go" label={words.useTo(use.to)} onPress={() => using.use(use)}>
            {use.to ?? words.useTo(undefined)}
          </Button>
        ))}
      </div>
      <div class="row">{putBack}</div>
    </div>
  );
}
