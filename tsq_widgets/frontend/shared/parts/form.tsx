import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { say } from "../language/sentences";
import { Button, Speak } from "./Button";

const TABLES = Array.from({ length: 12 }, (_, at) => at + 1);

export function Line(props: {
  name: string;
  class?: string;
  disabled?: boolean;
  silent?: boolean;
  children: ComponentChildren;
}) {
  const choices = useRef<HTMLDivElement>(null);
  const read = () => [
    props.name,
    ...[...(choices.current?.children ?? [])].map((each) => each.ariaLabel || each.textContent),
  ];
  return (
    <fieldset class={`line ${props.class ?? ""}`} aria-label={props.name} disabled={props.disabled}>
      <b aria-hidden="true">{props.name}</b>
      <div ref={choices}>{props.children}</div>
      {!props.silent && <Speak text={read} />}
    </fieldset>
  );
}

export function Chip({
  on,
  ...rest
}: {
  on: boolean;
  label?: string;
  disabled?: boolean;
  onPress(): void;
  children: ComponentChildren;
}) {
  return <Button class="chip" pressed={on} repeats {...rest} />;
}

/** Lets a person choose times tables. The last one that is on cannot be turned off. */
export function TableChips({ tables, onTables }: { tables: number[]; onTables(tables: number[]): void }) {
  const toggle = (table: number) => {
    const next = TABLES.filter((each) => tables.includes(each) !== (each === table));
    if (next.length) onTables(next);
  };
  return (
    <>
      {TABLES.map((table) => (
        <Chip
          key={table}
          label={say("{table} times table", { table })}
          on={tables.includes(table)}
          onPress={() => toggle(table)}
        >
          {table}
        </Chip>
      ))}
    </>
  );
}
