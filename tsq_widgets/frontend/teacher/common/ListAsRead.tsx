import { Button } from "../../shared/parts/Button";
import { Chip, Line } from "../../shared/parts/form";
import type { ListChoices } from "../../shared/protocol";
import type { TeachersProps } from "./KeepClass";
import { words } from "./words";

/** What was read from a class list, with the means to read it otherwise. */
export function ListAsRead({ state, link }: TeachersProps) {
  const list = state.school_class.list_being_read;
  if (!list) return null;
  const { reading, choices, encodings } = list;
  const choose = (changes: ListChoices) =>
    link.act({ type: "read_again", choices: { ...choices, ...changes } });
  const toggled = (all: number[], one: number) =>
    all.includes(one) ? all.filter((each) => each !== one) : [...all, one];
  const toggleNames = (at: number) => {
    const names = toggled(reading.names, at);
    if (names.length > 0) choose({ names });
  };
  return (
    <section class="as-read" aria-label={words.asRead}>
      <Line name={words.nameColumns}>
        {reading.headings.map((heading, at) => (
          <Chip key={at} on={reading.names.includes(at)} onPress={() => toggleNames(at)}>
            {heading}
          </Chip>
        ))}
      </Line>
      <div class="row">
        <label>
          <b>{words.tablesColumn}</b>
          <select
            value={reading.tables ?? -1}
            onChange={({ currentTarget }) => choose({ tables: Number(currentTarget.value) })}
          >
            {[words.noColumn, ...reading.headings].map((heading, at) => (
              <option key={at} value={at - 1}>
                {heading}
              </option>
            ))}
          </select>
        </label>
        {reading.encoding && (
          <label>
            <b>{words.encoding}</b>
            <select
              value={reading.encoding}
              onChange={({ currentTarget }) => choose({ encoding: currentTarget.value })}
            >
              {Object.entries({ [reading.encoding]: reading.encoding, ...encodings }).map(([id, name]) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        {reading.guessed && <p class="said">{words.guessed}</p>}
      </div>
      <table>
        <thead>
          <tr>
            {words.heads.map((head) => (
              <th key={head}>{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {reading.rows.map((row) => (
            <tr key={row.number} class={row.trouble ? "trouble" : row.left_out ? "left-out" : ""}>
              <td>
                <label>
                  <input
                    type="checkbox"
                    aria-label={words.isPupil(row.number)}
                    checked={!row.left_out}
                    onChange={() => choose({ flipped: toggled(choices.flipped ?? [], row.number) })}
                  />
                </label>
              </td>
              <td>{row.number}</td>
              <td>
                <bdi>{row.name}</bdi>
              </td>
              <td>{row.tables.join(", ")}</td>
              <td>{row.left_out ? words.leftOut(row.left_out) : row.trouble}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <Button class="button go" icon="tick" onPress={() => link.act({ type: "close_list" })}>
          {words.done}
        </Button>
      </div>
    </section>
  );
}
