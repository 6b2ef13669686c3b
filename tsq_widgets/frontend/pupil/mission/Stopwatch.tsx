import { useEffect, useState } from "preact/hooks";
import { clockTime } from "../../shared/language/names";
import { Icon } from "../../shared/parts/Icon";
import type { Race, RoundView } from "../../shared/protocol";

/** Shows a race's time. It runs only while a sum is waiting for its answer. */
export function Stopwatch({ race, round }: { race: Race; round: RoundView }) {
  const running = round.clock !== null && !round.answered && round.question?.dice.length === 0;
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = running ? setInterval(() => setTicks((old) => old + 1), 1000) : 0;
    return () => {
      clearInterval(timer);
      setTicks(0);
    };
  }, [round.clock, running]);
  return (
    <span class="row" role="timer">
      <Icon name="clock" /> {clockTime(race.seconds + (running ? ticks : 0))}
    </span>
  );
}
