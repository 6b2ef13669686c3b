import { useState } from "preact/hooks";
import { Chip } from "../../shared/parts/form";
import { Printing } from "../common/Printing";
import type { SetWorkProps } from "./SetWork";
import { words } from "./words";

interface Props extends SetWorkProps {
  group: string;
  pupils: string[];
  /** Those of the task on the screen. With none, the sheets have the game's. */
  tables: number[] | null;
  /** Whether the teacher has left some of those tables out. */
  narrowed: boolean;
}

export function Worksheets({ state, link, group, pupils, tables, narrowed }: Props) {
  const [wantsOwn, setWantsOwn] = useState<boolean | null>(null);
  const chosen = state.members.filter((each) =>
    group ? each.groups.includes(group) : pupils.length ? pupils.includes(each.key) : each.in_class,
  );
  const own = wantsOwn ?? !(tables ? narrowed : state.form.tables);
  const shown = tables ?? state.form.tables ?? state.levels[state.form.level] ?? [];
  const kinds = { dice: words.worksheets(chosen.length), facts: words.factSheets, cards: words.cards };
  const whose = { groups: group ? [group] : [], pupils, tables: tables ?? [], own_tables: own };
  return (
    <>
      <Printing
        {...{ link, kinds }}
        start={(kind, paper) => link.ask({ type: "print", ...whose, kind, paper }, true)}
      />
      <div class="row sheets-for">
        <small>
          {words.sheetsFor(group || (pupils.length ? words.chosenPupils : words.theClass), shown)}
        </small>
        {chosen.some((each) => each.has_tables) && (
          <Chip on={own} onPress={() => setWantsOwn(!own)}>
            {words.ownTables}
          </Chip>
        )}
      </div>
    </>
  );
}
