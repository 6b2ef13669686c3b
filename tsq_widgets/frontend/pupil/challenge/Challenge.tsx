import { HintKey, Keys } from "../../shared/answer/Keys";
import { Tray } from "../../shared/answer/Tray";
import { useAnswer } from "../../shared/answer/useAnswer";
import { useTold } from "../../shared/hooks/useTold";
import { plural, say } from "../../shared/language/sentences";
import { Button, Speak } from "../../shared/parts/Button";
import { CardFace, cardName } from "../../shared/parts/Card";
import { Confetti } from "../../shared/parts/Confetti";
import { Feedback, orSilence, prompt } from "../../shared/parts/Feedback";
import { Frame } from "../../shared/parts/Frame";
import { Icon } from "../../shared/parts/Icon";
import { Mute } from "../../shared/parts/Mute";
import type { ChallengeProtocol, ChallengeView } from "../../shared/protocol";
import { Who, Whose } from "../../shared/record/Who";
import { type LinkTo, type Model, type Silence, useLink } from "../../shared/shell/link";

type Link = LinkTo<ChallengeProtocol>;

export function Challenge({ model }: { model: Model }) {
  const { state, link, silence } = useLink<ChallengeProtocol>(model);
  return (
    <Frame
      title={state.title}
      tools={
        <>
          <Whose desk={state.desk} />
          <Modes {...{ state, link }} />
          <Mute desk={state.desk} />
        </>
      }
    >
      <Who {...{ state, link, silence }}>
        <Puzzle key={state.round} {...{ state, link, silence }} />
      </Who>
    </Frame>
  );
}

function Modes({ state: { mode, options }, link }: { state: ChallengeView; link: Link }) {
  if (!mode) return null;
  const modes = {
    // Translators: This names a kind of puzzle, with any throw of the dice.
    any: say("Any roll"),
    // Translators: This names the puzzles that get harder, rung by rung.
    ladder: say("Ladder"),
    daily: say("Today's puzzle"),
  };
  const choose = (changes: object) =>
    link.act({ type: "choose", mode, use_all: options.use_all, ...changes });
  return (
    <>
      {Object.entries(modes).map(([each, name]) => (
        <Button key={each} class="tool" pressed={each === mode} onPress={() => choose({ mode: each })}>
          {name}
        </Button>
      ))}
      <Button class="tool" pressed={options.use_all} onPress={() => choose({ use_all: !options.use_all })}>
        {/* Translators: This switch means that an answer must use all of the dice. */}
        {say("Every die")}
      </Button>
    </>
  );
}

function Puzzle({ state, link, silence }: { state: ChallengeView; link: Link; silence: Silence }) {
  const { zombie, options, ways } = state;
  const [told, tell] = useTold(state);
  const answer = useAnswer(
    {
      ...state,
      hinted: state.feedback?.dice ?? [],
      lit: [zombie.strength],
      fillIn: options.fill_in,
      preview: (text, quiet) => link.ask({ type: "preview", text }, quiet),
      attack: (text) => link.act({ type: "attack", text }),
    },
    tell,
  );
  const { strength } = zombie;
  const asked = options.use_all
    ? say("Make {strength} with all of your dice.", { strength })
    : say("Make {strength} with your dice.", { strength });
  const [rung, rungs = 0] = state.rung ?? [];
  const aside =
    rung === undefined
      ? undefined
      : say("Rung {rung} of {rungs}. Hit it with no hint to climb.", { rung, rungs });
  const shown = orSilence(silence, told ?? { ...prompt(asked), aside });
  const found = ways.length
    ? plural("{count} way found. We found {ours}.", "{count} ways found. We found {ours}.", ways.length, {
        ours: state.we_found ?? 0,
      })
    : say("How many ways can you find?");
  const { chosen, sign } = answer.tapping;
  return (
    <div class="playing">
      <div class="street puzzle">
        <div class="card" key={state.hits} role="img" aria-label={cardName(zombie, options.wheels)}>
          <CardFace zombie={zombie} wheels={options.wheels} />
        </div>
        <div class="row">
          <h2>{found}</h2>
          <Speak text={[found, ...ways]} />
        </div>
        <ol class="ways" tabIndex={ways.length ? 0 : undefined}>
          {ways.map((way) => (
            <li key={way}>
              <Icon name="star" /> {way}
            </li>
          ))}
        </ol>
        {ways.length > 0 && <Confetti key={ways.length} />}
      </div>
      <div class="panel">
        <Feedback told={shown} />
        <Tray answer={answer} disabled={false} />
        <Keys answer={answer} disabled={false} ready={Number(chosen?.value) === zombie.strength && !sign}>
          {options.hints && <HintKey told={shown} onPress={() => link.act({ type: "hint" })} />}
          {state.has_another && (
            <Button class="button another" icon="next" onPress={() => link.act({ type: "another" })}>
              {say("New puzzle")}
            </Button>
          )}
        </Keys>
      </div>
    </div>
  );
}
