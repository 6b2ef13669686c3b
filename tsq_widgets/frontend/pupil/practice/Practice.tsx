import { useState } from "preact/hooks";
import { useTold } from "../../shared/hooks/useTold";
import { say, sayAs } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button, Speak } from "../../shared/parts/Button";
import { Confetti } from "../../shared/parts/Confetti";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { Frame } from "../../shared/parts/Frame";
import { Line, TableChips } from "../../shared/parts/form";
import { Mute } from "../../shared/parts/Mute";
import type { PracticeProtocol, RoundView } from "../../shared/protocol";
import { Who, Whose } from "../../shared/record/Who";
import { type LinkTo, type Model, useLink } from "../../shared/shell/link";
import { Check, Fact, Puzzle } from "./questions";

type Link = LinkTo<PracticeProtocol>;

export function Practice({ model }: { model: Model }) {
  const { state, link, silence } = useLink<PracticeProtocol>(model);
  const [said, tell] = useTold(state);
  const { round } = state;
  const told = silence ? orSilence(silence, prompt("")) : said;
  const Question = round?.mode === "check" ? Check : round?.question?.dice.length ? Puzzle : Fact;
  const menu = round && (
    <Button class="tool" icon="home" onPress={() => link.act({ type: "begin", mode: null })}>
      <small>{say("Menu")}</small>
    </Button>
  );
  return (
    <Frame
      title={state.title}
      tools={
        <>
          <Whose desk={state.desk} />
          {menu}
          <Mute desk={state.desk} />
        </>
      }
    >
      <Who {...{ state, link, silence }}>
        {!round ? (
          <Menu link={link} usual={state.tables} message={told?.message} />
        ) : round.question ? (
          <Question
            key={round.mode === "check" ? `${round.id}/${round.clock}` : round.id}
            {...{ round, link, told, tell, limit: state.seconds }}
          />
        ) : (
          <End {...{ round, link }} />
        )}
      </Who>
    </Frame>
  );
}

function Menu({
  link,
  usual,
  message = say("What would you like to practise?"),
}: {
  link: Link;
  usual: number[];
  message?: string;
}) {
  const [tables, setTables] = useState(usual);
  const modes = {
    // Translators: This names a level, and a kind of practice: adding and taking away.
    adding: [say("Adding"), "7 + ? = 10"],
    // Translators: This names practice with equal groups.
    groups: [
      sayAs("equal groups", "Groups"),
      // Translators: This is a sample question.
      say("3 groups of 5"),
    ],
    facts: [say("Tables"), "7 × 8 = ?"],
    // Translators: This names the division key, and a kind of practice.
    divisions: [say("Divide"), "56 ÷ 7 = ?"],
    // Translators: This names practice with a missing number.
    missing: [say("Find the gap"), "7 × ? = 42"],
    // Translators: These are square numbers.
    squares: [say("Squares"), "7² = ?"],
    dice: [
      say("Dice puzzles"),
      // Translators: This is a sample question: make the number 56 from dice.
      say("Make 56"),
    ],
    // Translators: This names a timed test of the times tables.
    check: [
      say("Tables check"),
      say("25 questions"),
      // Translators: England tests children of 8 and 9 in this way. You may leave the comparison out.
      say("With tables 2 to 12, like the Year 4 check"),
    ],
  };
  return (
    <div class="sheet menu">
      <div class="row">
        <p role="status">{message}</p>
        <Speak text={[message, ...Object.values(modes).map(([name]) => name)]} />
      </div>
      <div class="modes">
        {Object.entries(modes).map(([mode, [name, sample, about]], at) => (
          <Button key={mode} class="mode" onPress={() => link.act({ type: "begin", mode, tables })} next>
            <ZombieArt strength={[10, 20, 56, 63, 42, 49, 18, 72][at] ?? 1} />
            <b>{name}</b> <span>{sample}</span> <small>{about}</small>
          </Button>
        ))}
      </div>
      <Line name={say("Tables")}>
        <TableChips tables={tables} onTables={setTables} />
      </Line>
    </div>
  );
}

function End({ round, link }: { round: RoundView; link: Link }) {
  const score = say("You got {right} out of {length}!", {
    right: round.marks.filter(Boolean).length,
    length: round.length,
  });
  const next = round.missed.length ? say("These will come back soon:") : say("Every one right. Brilliant!");
  return (
    <div class="street quiz end">
      <Confetti />
      <p class="score" role="status">
        {score}
      </p>
      <p>{next}</p>
      <ul>
        {round.missed.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      <div class="row">
        <Speak text={[score, next, ...round.missed]} />
        <Button
          class="button go large"
          icon="play"
          onPress={() => link.act({ type: "begin", mode: round.mode })}
          next
        >
          {say("Play again")}
        </Button>
      </div>
    </div>
  );
}
