import { useState } from "preact/hooks";
import { say, sayAs } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { Chip, Line } from "../../shared/parts/form";
import type { TownChoices, TownStart } from "../../shared/protocol";
import { ClockLine, Launch, NameBox } from "../board/start";
import { TownArt } from "./art";
import type { ScreenProps } from "./state";

const MINUTES = [15, 30];

export function StartScreen(props: ScreenProps & { start: TownStart }) {
  const { state, link, start } = props;
  const [choices, setChoices] = useState(start.choices);
  const [clock, setClock] = useState(state.options.clock);
  const choose = (changes: Partial<TownChoices>) => setChoices({ ...choices, ...changes });
  const { names, bots, scenario } = choices;
  const coded = choices.code.trim() !== "";
  const chosen = start.scenarios.find((each) => each.id === scenario);
  const anyCount = Array.from({ length: start.max_players }, (_, at) => at + 1);
  const counts = (!coded && chosen?.player_counts) || anyCount;
  const seating = (count: number) => Array.from({ length: count }, (_, seat) => names[seat] ?? "");
  const [fewer, more] = [
    counts.filter((count) => count < names.length).at(-1),
    counts.find((count) => count > names.length),
  ];
  const called = (seat: number) => names[seat]?.trim() || (start.spare_names[seat] ?? "");
  const pairs = names
    .slice(names.length / 2)
    // Translators: These are two players' names.
    .map((_, seat) => say("{a} and {b}", { a: called(seat), b: called(seat + names.length / 2) }));
  const extra = (name: "maths_fights" | "hidden_hands", text: string) => (
    <Chip on={choices[name]} onPress={() => choose({ [name]: !choices[name] })}>
      {text}
    </Chip>
  );
  return (
    <div class="start">
      {/* Translators: This heads the choice of which game to play. */}
      <Line name={say("Game")} disabled={coded}>
        {start.scenarios.map((each) => (
          <Button
            key={each.id}
            class="level"
            pressed={scenario === each.id}
            onPress={() =>
              choose({
                scenario: each.id,
                names: seating(each.player_counts.find((count) => count >= names.length) ?? 6),
              })
            }
          >
            <TownArt id={each.art} />
            <span>
              <b>{each.name}</b> <small>{each.aim}</small>
            </span>
          </Button>
        ))}
      </Line>
      <Line name={say("Players")} class="players">
        {names.map((_, seat) => (
          <span class="chair" key={seat}>
            <NameBox {...{ seat, names, start }} onNames={(typed) => choose({ names: typed })} />
            <Chip
              label={say("A robot plays seat {seat}", { seat: seat + 1 })}
              on={bots.includes(seat)}
              onPress={() =>
                choose({ bots: bots.includes(seat) ? bots.filter((each) => each !== seat) : [...bots, seat] })
              }
            >
              <TownArt id="robot" />
            </Chip>
          </span>
        ))}
        {fewer && (
          <Button
            class="chip"
            icon="minus"
            label={say("Take a player away")}
            onPress={() => choose({ names: seating(fewer) })}
            repeats
          />
        )}
        {more && (
          <Button
            class="chip"
            icon="plus"
            label={say("Add a player")}
            onPress={() => choose({ names: seating(more) })}
            repeats
          />
        )}
      </Line>
      {/* Translators: This heads the optional rules. */}
      <Line name={say("Extras")} disabled={coded}>
        {extra("maths_fights", say("Maths fights"))}
        {names.filter((_, seat) => !bots.includes(seat)).length > 1 &&
          extra("hidden_hands", say("Hide each player's cards"))}
      </Line>
      <ClockLine
        clock={clock}
        minutes={choices.minutes}
        offered={MINUTES}
        onClock={(on, minutes) => {
          setClock(on);
          choose({ minutes });
        }}
      />
      <Launch
        {...props}
        code={choices.code}
        advice={
          chosen?.in_pairs && !coded
            ? // Translators: These are the pairs of players who play together.
              say("Buddies: {pairs}.", { pairs: pairs.join(sayAs("between things", "; ")) })
            : say("Put the youngest player first.")
        }
        onCode={(code) => choose({ code })}
        begin={() => link.act({ type: "start", choices, options: { clock } })}
      />
    </div>
  );
}
