import { useState } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";

/** A list that acts only when Go is pressed, because an arrow key alone changes what is chosen. */
export function Choose(props: { label: string; options: [string, string][]; onChoose(value: string): void }) {
  const [chosen, setChosen] = useState<string | null>(null);
  const at = props.options.findIndex(([value]) => value === chosen);
  const go = () => {
    setChosen(null);
    if (chosen !== null) props.onChoose(chosen);
  };
  return (
    <span class="row choose">
      <select
        aria-label={props.label}
        value={chosen !== null && at >= 0 ? chosen : "\0"}
        onChange={({ currentTarget }) =>
          setChosen(props.options[currentTarget.selectedIndex - 1]?.[0] ?? null)
        }
      >
        <option value={"\0"}>{props.label}</option>
        {props.options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      {at >= 0 && (
        <Button class="button go" onPress={go}>
          {/* Translators: This button does what was chosen in the menu beside it. */}
          {say("Go")}
        </Button>
      )}
    </span>
  );
}
