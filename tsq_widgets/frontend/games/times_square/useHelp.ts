import { useLayoutEffect, useState } from "preact/hooks";
import type { Tell } from "../../shared/hooks/useTold";
import { labelled, say } from "../../shared/language/sentences";
import { prompt, type Told } from "../../shared/parts/Feedback";
import type { HelpView, TimesSquareView } from "../../shared/protocol";
import { type BoardProps, play } from "./state";

export type Using = ReturnType<typeof useHelp>;

/**
 * Lets the players choose an Item or a Hero, what to use it on, and how. Python has listed every legal use.
 */
export function useHelp({ state, link }: BoardProps, tell: Tell<TimesSquareView>) {
  const [id, setId] = useState<string | null>(null);
  const [calledId, setCalled] = useState<string | null>(null);
  const [dice, setDice] = useState<number[]>([]);
  const [card, setCard] = useState<number | null>(null);
  useLayoutEffect(() => setId(null), [state.moves]);
  const helps = ({ game }: TimesSquareView) => [...game.items, ...game.heroes];
  const held = helps(state).find((each) => each.id === id && !each.why_not);
  const called = held?.calls.find((each) => each.id === calledId);
  const help = (called && !called.why_not ? called : held) ?? null;
  const fits = (use: HelpView["uses"][number]) =>
    (use.dice ?? []).join() === dice.join() && (use.card ?? null) === card;
  const fitting = help?.uses.filter(fits) ?? [];
  const splits = help?.id === "pirate";
  const howToUse = fitting[0]?.to
    ? splits
      ? say("Now pick the two dice that it becomes.")
      : say("Now pick its new number.")
    : "";
  const toPick = {
    turn: "",
    hero: say("Pick a Hero below."),
    die: say("Tap a die."),
    dice: say("Tap the dice."),
    zombie: say("Tap a Zombie."),
  };
  const about = (each: HelpView, aside: string): Told => ({
    ...prompt(labelled(each.name, each.does), each.id),
    aside,
  });
  return {
    held: held ?? null,
    help,
    dice,
    card,
    fitting,
    told: called?.why_not
      ? about(called, called.why_not)
      : help && about(help, fitting.length ? howToUse : toPick[help.on]),
    splits,
    openCards: help?.on === "zombie" ? help.uses.flatMap((use) => use.card ?? []) : null,
    isOpen: (die: number) => !!help?.uses.some((use) => use.dice?.includes(die)),
    take(taken: HelpView) {
      setId(taken.id === id || taken.why_not ? null : taken.id);
      setCalled(null);
      setDice([]);
      setCard(null);
      if (!taken.why_not) return;
      tell((now) => {
        const refused = helps(now).find((each) => each.id === taken.id);
        return refused && about(refused, refused.why_not ?? "");
      });
    },
    call: setCalled,
    putBack: () => setId(null),
    pickCard: setCard,
    pickDie(die: number) {
      const others = help?.on === "dice" ? dice.filter((each) => each !== die) : [];
      setDice(dice.includes(die) ? others : [...others, die].sort());
    },
    use: (use: HelpView["uses"][number]) => play(link, use),
  };
}
