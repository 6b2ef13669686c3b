/** A list that acts as soon as something is chosen from it. */
export function Choose(props: { label: string; options: [string, string][]; onChoose(value: string): void }) {
  const chosen = (box: HTMLSelectElement) => {
    props.onChoose(box.value);
    box.selectedIndex = 0;
  };
  return (
    <select aria-label={props.label} onChange={({ currentTarget }) => chosen(currentTarget)}>
      <option hidden>{props.label}</option>
      {props.options.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}
