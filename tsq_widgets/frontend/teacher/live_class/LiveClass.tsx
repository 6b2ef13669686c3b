import { useEffect } from "preact/hooks";
import { useEvery } from "../../shared/hooks/useEvery";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { Frame } from "../../shared/parts/Frame";
import { Chip } from "../../shared/parts/form";
import { TextBox } from "../../shared/parts/TextBox";
import type { LiveProtocol, LiveView, RunningClassView } from "../../shared/protocol";
import { type LinkTo, type Model, useLink } from "../../shared/shell/link";
import { serverAddress } from "../../shared/shell/server";
import { SharedLink } from "../common/SharedLink";
import { Exercise, isUnbeaten } from "../projector/Exercise";
import { ShortCode } from "../projector/ShortCode";
import { Choose } from "./Choose";
import { type AskFirst, useAskFirst } from "./Dialog";
import { DoorNotes, Doorstep } from "./Doorstep";
import { Pupils } from "./Pupils";
import { SendTo } from "./SendTo";
import { Watching } from "./Watching";
import { words } from "./words";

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
    <Frame title={open ? words.titleOf(state.title, open.name) : state.title}>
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
    ? words.sureToSwap(between.name)
    : !!between?.working && words.sureToBegin;
  return (
    <div class="street stage closed">
      {!between && <ZombieArt strength={64} />}
      <p>{between ? words.forHomework(between.name, between.working) : words.about}</p>
      <Button
        class="button go large"
        icon="play"
        onPress={() => askFirst(question, () => link.act({ type: "open", server: serverAddress() }))}
        next
      >
        {between ? words.begin : words.open}
      </Button>
      {between && (
        <>
          <SharedLink {...between.invitation} />
          <Button onPress={() => askFirst(words.sureToClose, () => link.act({ type: "close" }))}>
            {words.closeClass}
          </Button>
        </>
      )}
      {state.on_binder && <p>{words.onBinder}</p>}
      <Said state={state} />
    </div>
  );
}

function Open(props: Steering) {
  const { state, link, open, askFirst } = props;
  const inPlaceOfTheExercise: Link["act"] = async (request) =>
    askFirst(isUnbeaten(open.exercise) && words.sureToStopHorde, () => link.act(request));
  return (
    <>
      <div class="row">
        <Button
          class={open.paused ? "button go" : "button"}
          icon={open.paused ? "play" : "pause"}
          onPress={() => link.act({ type: "set", paused: !open.paused })}
        >
          {open.paused ? words.resume : words.pause}
        </Button>
        <SendTo {...props} order={(request) => link.act(request)} />
        <span class="row settings">
          <a class="button" href={serverAddress() + state.projector} target="tsq-projector">
            {words.projector}
          </a>
          <Chip
            on={open.shows_names}
            onPress={() => link.act({ type: "set", shows_names: !open.shows_names })}
          >
            {words.showNames}
          </Chip>
          <Chip on={open.shows_link} onPress={() => link.act({ type: "set", shows_link: !open.shows_link })}>
            {words.showLink}
          </Chip>
          <Chip on={open.locked} onPress={() => link.act({ type: "set", locked: !open.locked })}>
            {words.lock}
          </Chip>
          <Button onPress={() => askFirst(words.sureToEnd(open.stays_open), () => link.act({ type: "end" }))}>
            {words.end}
          </Button>
        </span>
      </div>
      <div class="row">
        <b>{words.together}</b>
        <TextBox
          label={words.ownQuestion}
          go={words.ask}
          most={300}
          keeps
          onText={(line) => inPlaceOfTheExercise({ type: "ask", line })}
        />
        <Button onPress={() => inPlaceOfTheExercise({ type: "ways" })}>{words.ways}</Button>
        <Choose
          label={words.vote}
          options={state.votes.map(([question, source]) => [question, `${source}: ${question}`])}
          onChoose={(question) => inPlaceOfTheExercise({ type: "vote", question })}
        />
        <Choose
          label={words.horde}
          options={Object.entries(words.hordes)}
          onChoose={(each) => inPlaceOfTheExercise({ type: "horde", each: Number(each) })}
        />
      </div>
      <Said state={state} />
      {open.chosen_instead && (
        <div class="row query">
          <b role="alert">{words.anotherIsOpen(open.name, open.chosen_instead)}</b>
        </div>
      )}
      <Doorstep doorstep={open.doorstep} link={link} />
      {open.shows_link && (
        <section class="street stage" aria-label={words.join}>
          <h2>{words.join}</h2>
          <SharedLink {...open.invitation} />
          <ShortCode {...open.invitation} />
          {!state.on_binder && (
            <Chip
              on={open.stays_open}
              onPress={() => link.act({ type: "stay_open", stays: !open.stays_open })}
            >
              {words.stayOpen}
            </Chip>
          )}
          <Button
            class="button finish"
            onPress={() => askFirst(words.sureToChangeLink, () => link.act({ type: "change_link" }))}
          >
            {words.changeLink}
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
