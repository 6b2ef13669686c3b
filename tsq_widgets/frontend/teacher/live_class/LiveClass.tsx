import { useEffect, useState } from "preact/hooks";
import { useEvery } from "../../shared/hooks/useEvery";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { Frame } from "../../shared/parts/Frame";
import { Chip } from "../../shared/parts/form";
import type { LiveProtocol, LiveView, RunningClassView } from "../../shared/protocol";
import { type LinkTo, type Model, useLink } from "../../shared/shell/link";
import { serverAddress } from "../../shared/shell/server";
import { SharedLink } from "../common/SharedLink";
import { Choose } from "./Choose";
import { AreYouSure, DoorNotes, Doorstep } from "./Doorstep";
import { Projector } from "./Projector";
import { Pupils } from "./Pupils";
import { words } from "./words";

export type Link = LinkTo<LiveProtocol>;

interface Props {
  state: LiveView;
  link: Link;
}

const LOOK_MS = 700;

export function LiveClass({ model }: { model: Model }) {
  const { state, link } = useLink<LiveProtocol>(model);
  useEvery(LOOK_MS, () => link.ask({ type: "refresh" }, true));
  const message = state.feedback?.message ?? state.open?.problem;
  return (
    <Frame title={state.open ? words.titleOf(state.title, state.open.name) : state.title}>
      <div class="sheet for-teacher">
        {state.open ? <Open {...{ state, link }} open={state.open} /> : <Closed {...{ state, link }} />}
        <p role="status" class={`said ${message && state.feedback?.tone !== "news" ? "refusal" : ""}`}>
          {message}
        </p>
      </div>
    </Frame>
  );
}

function Closed({ state, link }: Props) {
  return (
    <div class="street projector closed">
      <ZombieArt strength={64} />
      <p>{words.about}</p>
      <Button
        class="button go large"
        icon="play"
        onPress={() => link.act({ type: "open", server: serverAddress() })}
        next
      >
        {words.open}
      </Button>
      {state.on_binder && <p>{words.onBinder}</p>}
    </div>
  );
}

function Open({ state, link, open }: Props & { open: RunningClassView }) {
  const [showingLink, setShowingLink] = useState(open.seats.length === 0);
  const [asked, setAsked] = useState<"end" | "change_link" | null>(null);
  useEffect(() => {
    if (open.needs_address) link.act({ type: "open", server: serverAddress() });
  }, [open.needs_address]);
  useEffect(() => {
    if (open.exercise) setShowingLink(false);
  }, [open.exercise?.kind]);
  return (
    <>
      <div class="row">
        <Chip on={open.paused} onPress={() => link.act({ type: "set", paused: !open.paused })}>
          {words.pause}
        </Chip>
        <Choose
          label={words.sendTo}
          options={[["", words.home], ...state.tiles]}
          onChoose={(tile) => link.act({ type: "send", tile: tile || null })}
        />
        <Button onPress={() => link.act({ type: "ways" })}>{words.ways}</Button>
        <Choose
          label={words.vote}
          options={state.votes.map(([question, source]) => [question, `${source}: ${question}`])}
          onChoose={(question) => link.act({ type: "vote", question })}
        />
        <Choose
          label={words.horde}
          options={Object.entries(words.hordes)}
          onChoose={(each) => link.act({ type: "horde", each: Number(each) })}
        />
        <span class="row settings">
          <Chip on={showingLink} onPress={() => setShowingLink(!showingLink)}>
            {words.showLink}
          </Chip>
          <Chip on={state.projected} onPress={() => link.act({ type: "set", projected: !state.projected })}>
            {words.hideNames}
          </Chip>
          <Chip on={open.locked} onPress={() => link.act({ type: "set", locked: !open.locked })}>
            {words.lock}
          </Chip>
          <Button onPress={() => setAsked("end")}>{words.end}</Button>
        </span>
      </div>
      {asked && (
        <AreYouSure
          question={asked === "end" ? words.sureToEnd : words.sureToChangeLink}
          onAnswer={(yes) => {
            setAsked(null);
            if (yes) link.act({ type: asked });
          }}
        />
      )}
      {open.chosen_instead && (
        <div class="row query">
          <b role="alert">{words.anotherIsOpen(open.name, open.chosen_instead)}</b>
        </div>
      )}
      <Doorstep doorstep={open.doorstep} link={link} />
      {showingLink && (
        <section class="street projector" aria-label={words.join}>
          <h2>{words.join}</h2>
          <SharedLink link={open.link} qr={open.qr} />
          <Button class="button finish" onPress={() => setAsked("change_link")}>
            {words.changeLink}
          </Button>
        </section>
      )}
      {open.exercise && <Projector shown={open.exercise} link={link} />}
      <Pupils seats={open.seats} games={state.games} link={link} />
      <DoorNotes doorstep={open.doorstep} link={link} />
    </>
  );
}
