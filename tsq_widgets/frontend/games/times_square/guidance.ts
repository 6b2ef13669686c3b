// This says what to do next, in words and, in a first turn, by pointing.

import type { Answer } from "../../shared/answer/useAnswer";
import { plural, say } from "../../shared/language/sentences";
import { prompt, type Told } from "../../shared/parts/Feedback";
import type { TimesSquareView } from "../../shared/protocol";
import { anothersTurn, isOver } from "../board/state";
import { isChoosing } from "./state";

export function nextStep(state: TimesSquareView, strength: number | undefined): Told {
  const { game } = state;
  if (isOver(state))
    return prompt(
      game.outcome === "lost" ? say("Good try! Using more dice keeps the Heroes safe.") : say("Well played!"),
    );
  if (anothersTurn(state)) return prompt(say("{name} is thinking…", { name: game.to_move ?? "" }));
  if (game.event)
    return {
      // Translators: {event} is the name of an Event card.
      ...prompt(say("{event}! {effect}", { event: game.event.name, effect: game.event.does }), game.event.id),
      aside: say("Pick one of the cards that are lit up."),
    };
  if (isChoosing(game))
    return prompt(
      plural(
        "Turn over {count} card. Which Hero is safest?",
        "Turn over {count} cards. Which Hero is safest?",
        game.reveals ?? 0,
      ),
    );
  if (game.dice.length === 0) {
    const name = game.players.length > 1 ? game.to_move : null;
    const message = toRoll(name, !!state.options.real_dice);
    if (state.moves > 0) return prompt(message);
    return { ...prompt(message), news: state.dealt, aside: game.notice ?? undefined };
  }
  if (game.dice.every((die) => die.used)) return prompt(say("You used every die! End your turn."));
  // Translators: {strength} is the Zombie's number.
  if (strength) return prompt(say("Make {strength} with your dice.", { strength }));
  const pink = game.dice.filter((die) => die.of_tables && !die.used).length > 1;
  return {
    ...prompt(say("Can your dice make a Zombie's number?")),
    aside: pink && !state.teaching ? say("Try multiplying the pink dice.") : undefined,
  };
}

function toRoll(name: string | null, isReal: boolean): string {
  if (!isReal) return name ? say("{name}, roll the dice!", { name }) : say("Roll the dice!");
  return name
    ? say("{name}, throw your dice, and give me their numbers.", { name })
    : say("Throw your dice, and give me their numbers.");
}

export function pointingWords() {
  return {
    // Translators: Use the same words as the button.
    roll: say("Tap Roll."),
    ringed: say("Tap a die with a ring round it."),
    dice: say("Tap a die."),
    signs: say("Now tap a sign."),
    partner: say("Now tap another die."),
    keypad: say("Tap your answer, then OK."),
    // Translators: Use the same words as the button.
    attack: say("Tap Attack!"),
    // Translators: Use the same words as the button.
    end: say("Pick another Zombie, or tap End turn."),
  };
}

export type Pointing = keyof ReturnType<typeof pointingWords>;

/** Returns where the hand points. It shows where to tap, but never which sign or which Zombie. */
export function pointing(
  state: TimesSquareView,
  answer: Answer,
  aimed: boolean,
  ready: boolean,
): Pointing | null {
  const { game } = state;
  const { chosen, sign, asking } = answer.tapping;
  if (!state.teaching || isChoosing(game) || isOver(state) || answer.typed) return null;
  if (game.dice.length === 0) return state.options.real_dice ? null : "roll";
  if (asking) return "keypad";
  if (sign) return "partner";
  if (chosen) return ready ? "attack" : "signs";
  if (game.dice.some((die) => die.used) && !aimed) return "end";
  return aimed || !state.teaching.dice.length ? "dice" : "ringed";
}
