import { plural, say, withCommas } from "../../shared/language/sentences";
import { Die } from "../../shared/parts/Die";
import type { TallyView } from "../../shared/protocol";

// Translators: This counts the repeats of an experiment.
const triesMade = (tries: number) => plural("{count} try", "{count} tries", tries);

export function Trying({ tally }: { tally: TallyView }) {
  const { tries, counts, last, odds, shares } = tally;
  const [watched] = odds ?? [];
  return (
    <>
      {!odds && <Dice key={tries} faces={last} />}
      <div class="tally">
        <b>{triesMade(tries)}</b>
        {counts.map(([name, count]) => (
          <p key={name}>
            <span>{name}</span>
            <i>
              <i style={{ width: `${(100 * count) / Math.max(tries, 10)}%` }} />
            </i>
            <b>{count}</b>
          </p>
        ))}
      </div>
      {watched && shares && <Shares name={counts[0]?.[0] ?? ""} exact={watched} {...{ shares, tries }} />}
    </>
  );
}

function Dice({ faces }: { faces: number[] }) {
  return (
    <div class="dice" role="img" aria-label={say("Dice: {faces}", { faces: withCommas(faces) })}>
      {faces.map((face, at) => (
        <span key={at} class="piece">
          <Die face={face} sides={6} />
          <span class="numeral">{face}</span>
        </span>
      ))}
    </div>
  );
}

function Shares(props: { name: string; exact: [number, number]; shares: [number, number][]; tries: number }) {
  const { exact, shares } = props;
  const most = Math.max(props.tries, 10);
  const across = (tries: number) => 46 + (240 * Math.log(tries)) / Math.log(most);
  const up = (share: number) => 142 - share * 112;
  // Translators: {name} is an outcome of an experiment. The chart shows how often it has come up.
  const title = say("{name}: your share so far", { name: props.name });
  // Translators: This is the true chance, as in 1 in 6.
  const exactly = say("Exact: {top} in {bottom}", { top: exact[0], bottom: exact[1] });
  const line = up(exact[0] / exact[1]);
  return (
    <svg class="shares" viewBox="0 0 310 166" role="img" aria-label={`${title}. ${exactly}`}>
      <text x="155" y="18" text-anchor="middle" font-weight="700">
        {title}
      </text>
      <path class="edge" d="M46 30V142H290" />
      <text x="43" y="34" text-anchor="end">
        {/* Translators: This labels an end of a chart's axis, which shows how often something happened. */}
        {say("Always")}
      </text>
      <text x="43" y="144" text-anchor="end">
        {/* Translators: This labels an end of a chart's axis, which shows how often something happened. */}
        {say("Never")}
      </text>
      {[1, 10, 100, 1000, 10_000, 100_000].map(
        (tries) =>
          tries <= most && (
            <text key={tries} x={across(tries)} y="158" text-anchor="middle">
              {tries === 1 ? triesMade(1) : tries}
            </text>
          ),
      )}
      <path class="exact" d={`M46 ${line}H290`} />
      <text class="exact-name" x="290" y={line + 18} text-anchor="end">
        {exactly}
      </text>
      <polyline points={shares.map(([tries, share]) => `${across(tries)},${up(share)}`).join(" ")} />
    </svg>
  );
}
