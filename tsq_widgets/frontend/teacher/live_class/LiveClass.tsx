import { useEffect } from "preact/hooks";
import { useEvery } from "../../shared/hooks/useEvery";
import { plural, say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { Frame } from "../../shared/parts/Frame";
import { Chip } from "../../shared/parts/form";
import { TextBox } from "../../shared/parts/TextBox";
import type { LiveProtocol, LiveView, RunningClassView } from "../../shared/protocol";
import { type LinkTo, type Model, useLink } from "../../shared/shell/link";
import { serverAddress } from "../../shared/shell/server";
import { SharedLink } from "../common/SharedLink";
import { Exercise } from "../projector/Exercise";
import { ShortCode } from "../projector/ShortCode";
import { Choose } from "./Choose";
import { type AskFirst, sureToStopHorde, useAskFirst } from "./Dialog";
import { DoorNotes, Doorstep } from "./Doorstep";
import { Pupils } from "./Pupils";
import { SendTo } from "./SendTo";
import { Watching } from "./Watching";

export type Link = LinkTo<LiveProtocol>;

interface Props {
  state: LiveView;
  link: Link;
}

export interface Steering extends Props {
  open: RunningClassView;
  askFirst: AskFirst;
}

const LOOK_MS = 700;
const HORDES = [1, 3, 6, 12];

export function LiveClass({ model }: { model: Model }) {
  const { state, link } = useLink<LiveProtocol>(model);
  useEvery(LOOK_MS, () => link.ask({ type: "refresh" }, true));
  const [question, askFirst] = useAskFirst();
  const { open } = state;
  useEffect(() => {
    if (state.needs_address) link.act({ type: "address", server: serverAddress() });
  }, [state.needs_address]);
  const watched = open?.seats.find((seat) => seat.id === open.watched?.seat);
  return (
    // Translators: This is the page's title, and then the name of the class.
    <Frame title={open ? say("{title}: {name}", { title: state.title, name: open.name }) : state.title}>
      <div class="sheet for-teacher">
        {open ? <Open {...{ state, link, open, askFirst }} /> : <Closed {...{ state, link, askFirst }} />}
        {open && watched && (
          <Watching {...{ state, link, open, askFirst }} seat={watched} screens={model.get("watched")} />
        )}
        {question}
      </div>
    </Frame>
  );
}

function Said({ state: { feedback, open } }: { state: LiveView }) {
  const message = feedback?.message ?? open?.problem;
  return (
    <p role="status" class={`said ${message && feedback?.tone !== "news" ? "refusal" : ""}`}>
      {message}
    </p>
  );
}

function Closed({ state, link, askFirst }: Props & { askFirst: AskFirst }) {
  const { between } = state;
  const question = between?.is_another
    ? say("A server has one class open at a time. If you begin this lesson, “{name}” closes for homework.", {
        name: between.name,
      })
    : !!between?.working &&
      say(
        "Begin a lesson? Anyone who is doing homework must give their pictures again. Their answers are kept.",
      );
  return (
    <div class="street stage closed">
      {!between && <ZombieArt strength={64} />}
      <p>
        {between
          ? plural(
              "“{name}” is open for homework at its usual link, and {count} pupil is working now.",
              "“{name}” is open for homework at its usual link, and {count} pupils are working now.",
              between.working,
              { name: between.name },
            )
          : say("Pupils join by one link, with no account, and their work goes straight into the class.")}
      </p>
      <Button
        class="button go large"
        icon="play"
        onPress={() => askFirst(question, () => link.act({ type: "open", server: serverAddress() }))}
        next
      >
        {between ? say("Begin a lesson") : say("Open the class")}
      </Button>
      {between && (
        <>
          <SharedLink {...between.invitation} />
          <Button
            onPress={() =>
              askFirst(say("Close the class? Its link opens nothing until your next lesson."), () =>
                link.act({ type: "close" }),
              )
            }
          >
            {say("Close it for homework too")}
          </Button>
        </>
      )}
      {state.on_binder && (
        <p>
          {say(
            "Binder is a public service, and asks that no personal data be put on it. Use nicknames here.",
          )}
        </p>
      )}
      <Said state={state} />
    </div>
  );
}

function Open(props: Steering) {
  const { state, link, open, askFirst } = props;
  const sureToEnd = open.stays_open
    ? say(
        "End the lesson? Everyone is signed out, and any unfinished game is lost. The link stays open for homework.",
      )
    : say("End the lesson? Everyone is signed out, and any unfinished game is lost.");
  const inPlaceOfTheExercise: Link["act"] = async (request) =>
    askFirst(sureToStopHorde(open), () => link.act(request));
  return (
    <>
      <div class="row">
        <Button
          class={open.paused ? "button go" : "button"}
          icon={open.paused ? "play" : "pause"}
          onPress={() => link.act({ type: "set", paused: !open.paused })}
        >
          {open.paused ? say("Let everyone carry on") : say("Pause everyone")}
        </Button>
        <SendTo {...props} order={(request) => link.act(request)} />
        <span class="row settings">
          <a class="button" href={serverAddress() + state.projector} target="tsq-projector">
            {say("Open the projector")}
          </a>
          <Chip
            on={open.shows_names}
            onPress={() => link.act({ type: "set", shows_names: !open.shows_names })}
          >
            {say("Names on the projector")}
          </Chip>
          <Chip on={open.shows_link} onPress={() => link.act({ type: "set", shows_link: !open.shows_link })}>
            {say("Show the link")}
          </Chip>
          <Chip on={open.locked} onPress={() => link.act({ type: "set", locked: !open.locked })}>
            {/* Translators: Nobody new can then join. */}
            {say("Lock the class")}
          </Chip>
          <Button onPress={() => askFirst(sureToEnd, () => link.act({ type: "end" }))}>
            {say("End the lesson")}
          </Button>
        </span>
      </div>
      <div class="row">
        {/* Translators: It heads the things that the whole class does at once. */}
        <b>{say("All together")}</b>
        <TextBox
          label={say("Your own question")}
          // Translators: This button puts the teacher's question to the class.
          go={say("Ask")}
          most={300}
          keeps
          onText={(line) => inPlaceOfTheExercise({ type: "ask", line })}
        />
        {/* Translators: The class finds many ways to make a number from one roll of the dice. */}
        <Button onPress={() => inPlaceOfTheExercise({ type: "ways" })}>{say("One roll, many ways")}</Button>
        <Choose
          // Translators: It heads a menu of questions for the class to vote on.
          label={say("Vote on…")}
          options={state.votes}
          onChoose={(question) => inPlaceOfTheExercise({ type: "vote", question })}
        />
        <Choose
          // Translators: A horde is a crowd of Zombies that the whole class fights together.
          label={say("Fight a horde…")}
          options={HORDES.map((each) => [
            String(each),
            // Translators: This is how many Zombies each pupil must beat.
            plural("{count} Zombie each", "{count} Zombies each", each),
          ])}
          onChoose={(each) => inPlaceOfTheExercise({ type: "horde", each: Number(each) })}
        />
      </div>
      <Said state={state} />
      {open.chosen_instead && (
        <div class="row query">
          <b role="alert">
            {say(
              "The class that is open is “{open}”, and this is its link. To teach “{chosen}”, press End the lesson first.",
              { open: open.name, chosen: open.chosen_instead },
            )}
          </b>
        </div>
      )}
      <Doorstep doorstep={open.doorstep} link={link} />
      {open.shows_link && (
        <section class="street stage" aria-label={say("Join the class")}>
          <h2>{say("Join the class")}</h2>
          <SharedLink {...open.invitation} />
          <ShortCode {...open.invitation} />
          {!state.on_binder && (
            <Chip
              on={open.stays_open}
              onPress={() => link.act({ type: "stay_open", stays: !open.stays_open })}
            >
              {say("Keep this link open for homework")}
            </Chip>
          )}
          <Button
            class="button finish"
            onPress={() =>
              askFirst(
                say("Change the link? The old one stops working, so everyone must open the new one."),
                () => link.act({ type: "change_link" }),
              )
            }
          >
            {say("Change the link")}
          </Button>
        </section>
      )}
      {open.exercise && (
        <Exercise
          shown={open.exercise}
          act={(request) => link.act(request)}
          onFinish={() => inPlaceOfTheExercise({ type: "end_exercise" })}
        />
      )}
      <Pupils {...props} />
      <DoorNotes doorstep={open.doorstep} link={link} />
    </>
  );
}
