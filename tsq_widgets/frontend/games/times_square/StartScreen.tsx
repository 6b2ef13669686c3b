import { useState } from "preact/hooks";
import { levels } from "../../shared/language/names";
import { plural, say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { Die } from "../../shared/parts/Die";
import { Chip, Line, TableChips } from "../../shared/parts/form";
import type { Options, TableChoices, TableStart } from "../../shared/protocol";
import { ClockLine, Launch, NameBox } from "../board/start";
import type { ScreenProps } from "./state";

const DICE_SETS = [
  [12, 6, 6, 6],
  [12, 12, 6, 6],
];
const MINUTES = [5, 10];
const MASCOTS = [8, 50, 36, 144];

export function StartScreen(props: ScreenProps & { start: TableStart }) {
  const { state, link, start } = props;
  const [choices, setChoices] = useState(start.choices);
  const [options, setOptions] = useState(state.options);
  const choose = (changes: Partial<TableChoices>) => setChoices({ ...choices, ...changes });
  const tables = choices.tables ?? start.levels[choices.level] ?? [];
  const hasTables = choices.level !== "adding";
  const twelves = (sides: number[]) => sides.filter((count) => count === 12).length;
  const mayHaveTableDice = hasTables && !options.real_dice;
  const tableDice = mayHaveTableDice && choices.table_dice;
  // Table dice are suggested for the higher tables, but the ten times table needs no 7 or 8.
  const suggest =
    mayHaveTableDice &&
    !tableDice &&
    tables.length < 12 &&
    twelves(choices.sides) < 2 &&
    tables.some((table) => table > 6 && table !== 10);

  const begin = () => link.act({ type: "start", choices, options: { ...options } });
  const setClock = (clock: boolean, minutes: number | null) => {
    setOptions({ ...options, clock });
    choose({ minutes });
  };
  const option = (name: keyof Options, text: string) =>
    !start.fixed.includes(name) && (
      <Chip on={!!options[name]} onPress={() => setOptions({ ...options, [name]: !options[name] })}>
        {text}
      </Chip>
    );
  // A game code has settled these already.
  const coded = choices.code.trim() !== "";

  return (
    <div class="start">
      <Players {...{ start, choices, choose }} />
      <Line name={say("Level")} class="levels" disabled={coded}>
        {Object.keys(start.levels).map((level, at) => (
          <Button
            key={level}
            class="level"
            pressed={choices.level === level}
            onPress={() =>
              choose({ level, tables: null, table_dice: (start.levels[level]?.length ?? 0) < 12 })
            }
          >
            <ZombieArt strength={MASCOTS[at] ?? at} />
            <span>
              <b>{levels()[level]?.[0]}</b> <small>{levels()[level]?.[1]}</small>
            </span>
          </Button>
        ))}
      </Line>
      {/* Translators: These are the times tables. */}
      <Line name={say("Tables")} disabled={coded}>
        {hasTables ? (
          <TableChips tables={tables} onTables={(next) => choose({ tables: next, table_dice: true })} />
        ) : (
          <p>{say("No tables at this level. The Zombies go up to 20.")}</p>
        )}
      </Line>
      <Line name={say("Dice")}>
        {mayHaveTableDice && (
          <Chip on={tableDice} disabled={coded} onPress={() => choose({ table_dice: true })}>
            {/* Translators: These are dice whose faces are the numbers of the chosen times tables. */}
            {say("Table dice")}
          </Chip>
        )}
        {DICE_SETS.map((sides) => (
          <Chip
            key={sides.join()}
            label={plural("{count} twelve-sided die", "{count} twelve-sided dice", twelves(sides))}
            disabled={coded}
            on={!tableDice && sides.join() === choices.sides.join()}
            onPress={() => choose({ sides, table_dice: false })}
          >
            {sides.map((count, at) => (
              <Die key={at} face={count} sides={count} />
            ))}
          </Chip>
        ))}
        {option("real_dice", say("We have real dice"))}
      </Line>
      <ClockLine clock={options.clock} minutes={choices.minutes} offered={MINUTES} onClock={setClock} />
      {/* Translators: This heads the kinds of help that can be turned on. */}
      <Line name={say("Help")}>
        {option("hints", say("Hints"))}
        {/* Translators: A Targeting Wheel is a picture on a card of the pairs that multiply to its number. */}
        {option("wheels", say("Targeting Wheels"))}
        {/* Translators: With this on, the computer works out each step for the pupil. */}
        {option("fill_in", say("Fill in results"))}
        {start.has_tricky && (
          <Chip on={choices.tricky} disabled={coded} onPress={() => choose({ tricky: !choices.tricky })}>
            {/* Translators: A fact is one sum of the times tables, such as 7 × 8. */}
            {say("My tricky facts first")}
          </Chip>
        )}
      </Line>
      <Extras {...{ start, choices, choose, coded }} />
      <Launch
        {...props}
        code={choices.code}
        advice={suggest ? say("Big tables are easier with table dice.") : ""}
        onCode={(code) => choose({ code })}
        begin={begin}
      />
    </div>
  );
}

interface Choosing {
  start: TableStart;
  choices: TableChoices;
  choose(changes: Partial<TableChoices>): void;
}

/** Shows the settings that only one of the games has. */
function Extras({ start, choices, choose, coded }: Choosing & { coded: boolean }) {
  const { extras } = choices;
  if (start.switches.length + start.hero_counts.length === 0) return null;
  const heroes = extras.heroes ?? start.usual_heroes[choices.names.length + Number(choices.bot)];
  return (
    <Line name={say("Heroes")} disabled={coded}>
      {start.hero_counts.map((count) => (
        <Chip
          key={count}
          label={plural("{count} Hero", "{count} Heroes", count)}
          on={heroes === count}
          onPress={() => choose({ extras: { ...extras, heroes: count } })}
        >
          {count}
        </Chip>
      ))}
      {start.switches.map(({ setting, value, text }) => {
        const { [setting]: now, ...others } = extras;
        const on = now === value;
        return (
          <Chip
            key={setting}
            on={on}
            onPress={() => choose({ extras: on ? others : { ...others, [setting]: value } })}
          >
            {text}
          </Chip>
        );
      })}
    </Line>
  );
}

function Players(props: Choosing) {
  const { start, choices, choose } = props;
  const { names, bot } = choices;
  const full = names.length + Number(bot) >= start.max_players;
  return (
    <Line name={say("Players")} class="players">
      {names.map((_, seat) => (
        <NameBox key={seat} {...{ seat, names, start }} onNames={(typed) => choose({ names: typed })} />
      ))}
      {names.length > 1 && (
        <Button
          class="chip"
          icon="minus"
          label={say("Take a player away")}
          onPress={() => choose({ names: names.slice(0, -1) })}
          repeats
        />
      )}
      {!full && (
        <Button
          class="chip"
          icon="plus"
          label={say("Add a player")}
          onPress={() => choose({ names: [...names, ""] })}
          repeats
        />
      )}
      {(bot || !full) && (
        <Chip on={bot} onPress={() => choose({ bot: !bot })}>
          {say("Robot plays too")}
        </Chip>
      )}
    </Line>
  );
}
