export function DayBox(props: { label: string; day: string; min?: string; onDay(day: string): void }) {
  return (
    <label class="row">
      {props.label}
      <input
        type="date"
        min={props.min}
        max="9999-12-31"
        value={props.day}
        onInput={({ currentTarget }) => props.onDay(currentTarget.value)}
      />
    </label>
  );
}
