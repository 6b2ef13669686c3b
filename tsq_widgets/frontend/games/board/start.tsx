// These are the parts of a start screen.
import { plural, say, withCommas } from "../../shared/language/sentences";
import { Button, Speak } from "../../shared/parts/Button";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { Chip, Line } from "../../shared/parts/form";
import { carryOnAs } from "../../shared/record/Door";
import { type BoardState, press, type ScreenProps } from "./state";

export function NameBox(props: {
  seat: number;
  names: string[];
  start: NonNullable<BoardState["start"]>;
  onNames(names: string[]): void;
}) {
  const { seat, names, start } = props;
  return (
    <input
      type="text"
      class={`seat-${seat}`}
      value={names[seat]}
      aria-label={say("Name of player {seat}", { seat: seat + 1 })}
      placeholder={start.spare_names[seat]}
      maxLength={start.max_name}
      autocomplete="off"
      onInput={({ currentTarget }) =>
        props.onNames(names.map((old, at) => (at === seat ? currentTarget.value : old)))
      }
    />
  );
}

export function ClockLine(props: {
  clock: boolean;
  minutes: number | null;
  offered: number[];
  onClock(clock: boolean, minutes: number | null): void;
}) {
  const { clock, minutes, onClock } = props;
  return (
    // Translators: This heads the choice of a stopwatch, a time limit or neither.
    <Line name={say("Clock")}>
      <Chip on={!clock} onPress={() => onClock(false, null)}>
        {say("No clock")}
      </Chip>
      {[null, ...props.offered].map((each) => (
        <Chip key={each} on={clock && minutes === each} onPress={() => onClock(true, each)}>
          {each ? plural("{count} minute", "{count} minutes", each) : say("Stopwatch")}
        </Chip>
      ))}
    </Line>
  );
}

export function Launch(
  props: ScreenProps & { code: string; advice: string; onCode(code: string): void; begin(): void },
) {
  const { state, link } = props;
  const begin = () => {
    props.backups.startAfresh();
    props.begin();
  };
  const told = orSilence(props.silence, state.feedback ?? prompt(props.advice));
  return (
    <div class="launch">
      <input
        type="text"
        value={props.code}
        aria-label={say("Game code")}
        placeholder={say("Game code")}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={({ currentTarget }) => props.onCode(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && begin()}
      />
      <p role="status" class={told.tone}>
        {told.message}
      </p>
      {told.message && <Speak text={[told.message]} />}
      {state.unfinished && (
        <Button class="button carry" onPress={() => press(link, "carry_on")}>
          {carryOnAs(withCommas(state.game.players))}
        </Button>
      )}
      <Button class="button go large" icon="play" onPress={begin} next>
        {say("Start")}
      </Button>
    </div>
  );
}
