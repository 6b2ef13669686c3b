import { levels } from "../../shared/language/names";
import { plural, say, sayAs } from "../../shared/language/sentences";
import { Chip, TableChips } from "../../shared/parts/form";
import type { FillInGameForm } from "../../shared/protocol";
import { Field } from "../common/Field";
import type { SetWorkProps } from "./SetWork";

const MINUTES = [null, 5, 10, 15, 20, 30];

export function GameForm({ state, link }: SetWorkProps) {
  const { seed: _seed, table_dice: _dice, ...work } = state.form;
  const game = state.games.find((each) => each.id === work.scenario);
  const change = (changes: Partial<FillInGameForm>) => link.act({ ...work, ...changes, type: "work" });
  const chip = <Key extends keyof typeof work>(
    key: Key,
    value: FillInGameForm[Key],
    text: string,
    more: Partial<FillInGameForm> = {},
  ) => (
    <Chip
      key={`${key} ${value}`}
      on={work[key] === value}
      onPress={() => change({ [key]: value === true ? !work[key] : value, ...more })}
    >
      {text}
    </Chip>
  );
  return (
    <>
      <Field name={say("Game")}>{state.games.map(({ id, name }) => chip("scenario", id, name))}</Field>
      <Field name={say("Level")}>
        {Object.keys(state.levels).map((level) =>
          chip("level", level, levels()[level]?.[0] ?? level, { tables: null }),
        )}
        <b class="also">{sayAs("what a game allows", "Help")}</b>
        {chip("hints", true, say("Hints"))}
        {/* Translators: A Targeting Wheel shows the pairs of numbers that multiply to make a Zombie's number. */}
        {chip("wheels", true, say("Targeting Wheels"))}
      </Field>
      <Field name={say("Tables")} disabled={!game?.has_tables || work.level === "adding"}>
        <TableChips
          tables={work.tables ?? state.levels[work.level ?? ""] ?? []}
          onTables={(tables) => change({ tables })}
        />
      </Field>
      <Field name={say("Time")}>
        {MINUTES.map((each) =>
          chip("minutes", each, each ? plural("{count} minute", "{count} minutes", each) : say("No limit")),
        )}
      </Field>
    </>
  );
}
