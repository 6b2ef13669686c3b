import { say, sayAs, withCommas } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { Chip } from "../../shared/parts/form";
import type { ListChoices } from "../../shared/protocol";
import { Field } from "./Field";
import type { TeachersProps } from "./KeepClass";

/** What was read from a class list, with the means to read it otherwise. */
export function ListAsRead({ state, link }: TeachersProps) {
  const list = state.school_class.list_being_read;
  if (!list) return null;
  const { reading, choices, encodings } = list;
  const choose = (changes: ListChoices) =>
    link.act({ type: "read_again", choices: { ...choices, ...changes } });
  const toggleNames = (at: number) => {
    const { names: before } = reading;
    const names = before.includes(at) ? before.filter((each) => each !== at) : [...before, at];
    if (names.length > 0) choose({ names });
  };
  const decide = (row: number, isPupil: boolean) => {
    const rows = (before: number[] = [], has: boolean) => [
      ...before.filter((each) => each !== row),
      ...(has ? [row] : []),
    ];
    return choose({ pupils: rows(choices.pupils, isPupil), not_pupils: rows(choices.not_pupils, !isPupil) });
  };
  const close = () => link.act({ type: "close_list" });
  const { unclear } = reading;
  return (
    <section class="as-read" aria-label={say("The list as it was read")}>
      <Field name={say("Names")}>
        {reading.headings.map((heading, at) => (
          <Chip key={at} on={reading.names.includes(at)} onPress={() => toggleNames(at)}>
            <bdi>{heading}</bdi>
          </Chip>
        ))}
      </Field>
      {unclear && (
        <div class="row query">
          <b>
            {/* Translators: The first blank is the text of a cell in a class list. */}
            {say("What is “{cell}”, in column {column}?", { column: unclear.column + 1, cell: unclear.cell })}
          </b>
          <Button onPress={() => toggleNames(unclear.column)}>{say("Part of the name")}</Button>
          <Button onPress={() => choose({ groups: unclear.column })}>{say("A group")}</Button>
          <Button onPress={() => choose({ names: reading.names })}>{say("Something else")}</Button>
        </div>
      )}
      <div class="row">
        {(["tables", "groups"] as const).map((kind) => (
          <label key={kind}>
            <b>{kind === "tables" ? say("Tables") : say("Groups")}</b>
            <select
              value={reading[kind] ?? -1}
              onChange={({ currentTarget }) => choose({ [kind]: Number(currentTarget.value) })}
            >
              {[sayAs("no column", "None"), ...reading.headings].map((heading, at) => (
                <option key={at} value={at - 1}>
                  {heading}
                </option>
              ))}
            </select>
          </label>
        ))}
        {/* Only a guessed encoding can be wrong. */}
        {reading.encoding && (reading.guessed || choices.encoding) && (
          <label>
            {/* Translators: This is how a file stores its letters, such as UTF-8. */}
            <b>{say("Encoding")}</b>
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
        {reading.guessed && (
          <p class="said">{say("This is a guess. If a name looks wrong, choose another.")}</p>
        )}
      </div>
      <table>
        <thead>
          <tr>
            {headings().map((head, at) => (
              <th key={at}>{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {reading.rows.map((row) => (
            <tr
              key={row.number}
              class={row.trouble || row.doubt ? "trouble" : row.left_out ? "left-out" : ""}
            >
              <td>
                <label>
                  <input
                    type="checkbox"
                    aria-label={say("Row {row} is a pupil", { row: row.number })}
                    checked={!row.left_out && !row.doubt}
                    indeterminate={!!row.doubt}
                    onChange={() => decide(row.number, !!(row.left_out || row.doubt))}
                  />
                </label>
              </td>
              <td>{row.number}</td>
              <td>
                <bdi>{row.name}</bdi>
              </td>
              <td>{withCommas(row.tables)}</td>
              <td>
                <bdi>{withCommas(row.groups)}</bdi>
              </td>
              <td>
                {row.doubt ? (
                  <div class="row">
                    <span>{row.doubt}</span>
                    <Button onPress={() => decide(row.number, true)}>{say("A pupil")}</Button>
                    <Button onPress={() => decide(row.number, false)}>{say("Not a pupil")}</Button>
                  </div>
                ) : row.left_out ? (
                  // Translators: It says why a row of a class list was not taken as a pupil.
                  say("Left out: {why}", { why: row.left_out })
                ) : (
                  row.trouble
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        {!reading.trouble && (
          <Button class="button go" icon="tick" onPress={() => link.act({ type: "add_list" })}>
            {say("Add to the class")}
          </Button>
        )}
        <Button onPress={close}>{say("Cancel")}</Button>
      </div>
    </section>
  );
}

function headings(): string[] {
  return [
    // Translators: It heads a column of ticks, which say whether each row of a class list is a pupil.
    say("Pupil?"),
    sayAs("of a spreadsheet", "Row"),
    say("Name"),
    say("Tables"),
    say("Groups"),
    sayAs("a remark", "Note"),
  ];
}
