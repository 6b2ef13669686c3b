import { say } from "../../shared/language/sentences";
import { Die } from "../../shared/parts/Die";
import type { TallyView } from "../../shared/protocol";
import { words } from "./words";

export function Trying({ tally }: { tally: TallyView }) {
  const { tries, counts, last, odds, shares } = tally;
  const [watched] = odds ?? [];
  return (
    <>
      {!odds && <Dice key={tries} faces={last} />}
      <div class="tally">
        <b>{words.tries(tries)}</b>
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
    <div class="dice" role="img" aria-label={words.dice(faces)}>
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
  const line = up(exact[0] / exact[1]);
  return (
    <svg
      class="shares"
      viewBox="0 0 310 166"
      role="img"
      aria-label={`${say("{name}: your share so far", { name: props.name })}. ${words.exactly(exact)}`}
    >
      <text x="155" y="18" text-anchor="middle" font-weight="700">
        {say("{name}: your share so far", { name: props.name })}
      </text>
      <path class="edge" d="M46 30V142H290" />
      <text x="43" y="34" text-anchor="end">
        {say("Always")}
      </text>
      <text x="43" y="144" text-anchor="end">
        {say("Never")}
      </text>
      {[1, 10, 100, 1000, 10_000, 100_000].map(
        (tries) =>
          tries <= most && (
            <text key={tries} x={across(tries)} y="158" text-anchor="middle">
              {tries === 1 ? words.tries(1) : tries}
            </text>
          ),
      )}
      <path class="exact" d={`M46 ${line}H290`} />
      <text class="exact-name" x="290" y={line + 18} text-anchor="end">
        {words.exactly(exact)}
      </text>
      <polyline points={shares.map(([tries, share]) => `${across(tries)},${up(share)}`).join(" ")} />
    </svg>
  );
}
