import { useRef } from "preact/hooks";
import { say, sayAs } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { Chip } from "../../shared/parts/form";
import type { Narrow, ReportProtocol, ReportView } from "../../shared/protocol";
import type { LinkTo } from "../../shared/shell/link";
import { GroupName } from "../common/GroupName";

const DAY_MS = 86_400_000;

export function Narrowing({ state, link }: { state: ReportView; link: LinkTo<ReportProtocol> }) {
  const { since, until, group, table, hidden } = state;
  // A second change may be made before the view has the first.
  const asked = useRef<Partial<Narrow>>({});
  const narrow = async (changes: Partial<Narrow>) => {
    const mine = { ...asked.current, ...changes };
    asked.current = mine;
    await link.act({ since, until, group, table, ...mine, type: "narrow" });
    if (asked.current === mine) asked.current = {};
  };
  // Swedish writes a day as Python reads one.
  const weekAgo = new Date(Date.now() - 6 * DAY_MS).toLocaleDateString("sv");
  const groups = state.school_class.groups;
  const focusMenu = state.focuses.length > 0 && !state.on_a_pupil && (
    <select
      // Translators: It heads a menu of weeks. The report compares results before and after each.
      aria-label={say("Before and after…")}
      value={state.focus ?? ""}
      onChange={({ currentTarget }) => link.act({ type: "focus", period: currentTarget.value || null })}
    >
      {[{ id: "", name: say("Before and after…") }, ...state.focuses].map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
  const hiding = (
    <Chip on={hidden} onPress={() => link.act({ type: "hide", hidden: !hidden })}>
      {say("Hide names")}
    </Chip>
  );
  if (state.focus) {
    return (
      <div class="row">
        <Button icon="back" onPress={() => link.act({ type: "focus", period: null })}>
          {say("Back to the class")}
        </Button>
        {focusMenu}
        {hiding}
      </div>
    );
  }
  return (
    <div class="row">
      {state.on_a_pupil ? (
        <Button icon="back" onPress={() => link.act({ type: "pupil", origin: null })} next>
          {say("Back to the class")}
        </Button>
      ) : (
        groups.length > 0 &&
        ["", ...groups].map((name) => (
          <Chip key={name} on={name === group} onPress={() => narrow({ group: name })}>
            <GroupName name={name} />
          </Chip>
        ))
      )}
      <span class="row dates">
        <Chip on={!since && !until} onPress={() => narrow({ since: null, until: null })}>
          {/* Translators: The report is not narrowed to any dates. */}
          {say("All time")}
        </Chip>
        <Chip on={since === weekAgo && !until} onPress={() => narrow({ since: weekAgo, until: null })}>
          {say("Last 7 days")}
        </Chip>
        {(["since", "until"] as const).map((end) => (
          <label key={end} class="row">
            {end === "since" ? sayAs("first day", "From") : sayAs("last day", "To")}
            <input
              type="date"
              max="9999-12-31"
              ref={(box) => {
                if (box && !box.matches(":focus")) box.value = state[end] ?? "";
              }}
              // While a year is being typed, the box holds the years 2, 20 and 202.
              onChange={({ currentTarget: { value } }) =>
                value.startsWith("0") || narrow({ [end]: value || null })
              }
            />
          </label>
        ))}
      </span>
      <select
        aria-label={say("Times table")}
        value={table ?? 0}
        onChange={({ currentTarget }) => narrow({ table: Number(currentTarget.value) || null })}
      >
        {Array.from({ length: 13 }, (_, each) => (
          <option key={each} value={each}>
            {each ? say("{table} times table", { table: each }) : say("Every table")}
          </option>
        ))}
      </select>
      {focusMenu}
      {hiding}
    </div>
  );
}
