import { useEffect } from "preact/hooks";
import { Keypad, whatIs } from "../../shared/answer/Keypad";
import { HintKey, Keys } from "../../shared/answer/Keys";
import { Tray } from "../../shared/answer/Tray";
import { useAnswer } from "../../shared/answer/useAnswer";
import type { Tell } from "../../shared/hooks/useTold";
import { plural, say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { Feedback, prompt, type Told } from "../../shared/parts/Feedback";
import type { MissionRoundProtocol, MissionState, RoundView } from "../../shared/protocol";
import type { LinkTo } from "../../shared/shell/link";
import { Picture } from "../pages/Picture";
import { useClock } from "../practice/useClock";
import { bossOf } from "./bosses";

export type Link = LinkTo<MissionRoundProtocol>;

interface Props {
  mission: MissionState;
  round: RoundView;
  link: Link;
  told: Told | null;
  tell: Tell;
}

// Long enough to see who was saved. The next Zombie then comes by itself.
const SAVED_MS = { round: 1300, boss: 1900, done: 0 };

/** The panel beside the street, for whatever the pupil has to do now. */
export function Asking(props: Props) {
  const { mission, round, link } = props;
  const outcome = round.answered && mission.outcomes.at(-1);
  useEffect(() => {
    if (!outcome || outcome === "away" || round.clock === null) return;
    // It is asked for again, in case the connection has dropped.
    const timer = setInterval(() => link.act({ type: "move_on" }), SAVED_MS[mission.stage]);
    return () => clearInterval(timer);
  }, [outcome, round.id, round.clock]);
  const hint = round.question?.hint;
  const praise =
    mission.stage === "boss"
      ? say("The shield is broken!")
      : outcome === "star"
        ? say("Saved! You win a star.")
        : say("You kept going, and you saved them!");
  const told: Told | null =
    outcome && props.told?.tone === "hit"
      ? { tone: "hit", message: praise, aside: mission.worked ?? undefined, warning: props.told.warning }
      : (props.told ?? (hint ? { tone: "hint", message: hint.text } : null));
  if (!round.question) return <BossComes {...props} />;
  return round.question.dice.length ? (
    <Dice key={round.id} {...props} told={told} />
  ) : (
    <Sum {...props} told={told} />
  );
}

function Onward({ link }: Pick<Props, "link">) {
  return (
    <div class="keys onward">
      <Button class="button go large" icon="next" onPress={() => link.act({ type: "move_on" })} next>
        {say("Next")}
      </Button>
    </div>
  );
}

function Helps({ link, told }: { link: Link; told: Told }) {
  return (
    <>
      <HintKey told={told} onPress={() => link.act({ type: "hint" })} />
      <Button icon="next" onPress={() => link.act({ type: "let_go" })}>
        {/* Translators: This button leaves the question unanswered. Keep it very short. */}
        {say("Pass")}
      </Button>
    </>
  );
}

function Sum({ mission, round, link, told }: Props) {
  const sum = round.question?.sum ?? "";
  const clock = useClock(link, round, true);
  const give = (text: string) => link.act({ type: "give", text, seconds: clock.seconds(), to: round.id });
  const { picture: own = [], hint } = round.question ?? {};
  // A hint's picture still asks the question, so it goes when the answer is given.
  const pictures = own.length || !hint?.picture || told?.tone === "hit" ? own : [hint.picture];
  const aside =
    mission.outcomes.length === 0
      ? plural(
          "Right first time wins a star. Get {count} star to win the cup!",
          "Right first time wins a star. Get {count} stars to win the cup!",
          mission.goal,
        )
      : undefined;
  const shown = told ?? { ...prompt(whatIs(sum)), aside };
  return (
    <>
      <Feedback told={shown}>
        {!shown.picture && pictures.map((row) => <Picture key={row.kind} row={row} />)}
      </Feedback>
      {round.answered && mission.outcomes.at(-1) === "away" ? (
        <Onward link={link} />
      ) : (
        <div class={round.answered ? "pad resting" : "pad"}>
          <Keypad
            key={round.id}
            sum="?"
            label={whatIs(sum)}
            extraKeys={round.question?.keys}
            onResult={give}
          />
          <div class="row helps">{!round.answered && <Helps link={link} told={shown} />}</div>
        </div>
      )}
    </>
  );
}

/** The number to make is on show, so the results are filled in. The pupil's part is to choose the dice. */
function Dice({ mission, round, link, told, tell }: Props) {
  const { dice = [], target } = round.question ?? {};
  const answer = useAnswer(
    {
      dice,
      hinted: round.question?.hint?.dice ?? [],
      operations: mission.operations,
      powers: mission.powers,
      fillIn: true,
      preview: (text, quiet) => link.ask({ type: "preview", text }, quiet),
      attack: (text) => link.act({ type: "give", text, to: round.id }),
    },
    tell,
  );
  // Dice that have been tapped into the number need no Attack as well.
  const { chosen } = answer.tapping;
  const made = !!chosen?.sum && Number(chosen.value) === target;
  useEffect(() => {
    if (made) answer.attack();
  }, [made]);
  const shown = told ?? {
    ...prompt(say("Make {strength} with your dice.", { strength: target ?? 0 })),
    aside: say("Tap a die, a sign, then another die."),
  };
  return (
    <>
      <Feedback told={shown} />
      <Tray answer={answer} disabled={round.answered} />
      {round.answered && mission.outcomes.at(-1) === "away" ? (
        <Onward link={link} />
      ) : (
        <Keys answer={answer} disabled={round.answered} ready={Number(chosen?.value) === target}>
          {!round.answered && <Helps link={link} told={shown} />}
        </Keys>
      )}
    </>
  );
}

function BossComes({ mission, link }: Props) {
  const { name } = bossOf(mission.finished_before);
  const aside = plural(
    "Break {count} shield with your dice.",
    "Break {count} shields with your dice.",
    mission.shields,
  );
  return (
    <>
      <Feedback told={{ ...prompt(say("Here comes {name}!", { name })), aside }} />
      <div class="keys onward">
        <Button
          class="button attack large beckons"
          icon="play"
          onPress={() => link.act({ type: "boss" })}
          next
        >
          {say("Roll")}
        </Button>
      </div>
    </>
  );
}
