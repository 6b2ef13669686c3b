import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { say } from "../language/sentences";
import { Button } from "../parts/Button";
import { orSilence, prompt, type Told } from "../parts/Feedback";
import type { DeskView, PupilsProtocol } from "../protocol";
import type { LinkTo, Silence } from "../shell/link";
import { Asking, carryOnAs, Door, Nickname, Portrait, Pupils } from "./Door";
import { giveRecord, type KeptPupil, keptPupils, sameName, signIn, useRecordBackup } from "./store";
import { expectATurn } from "./tabs";
import { useFollowing } from "./useFollowing";

export { Portrait };

type Link = LinkTo<PupilsProtocol>;

interface Props {
  state: { desk: DeskView; feedback: Told | null };
  link: Link;
  silence: Silence;
  /** The widget shows the pupil's stars, so it takes in work that is done in another tab. */
  showsWork?: boolean;
}

/** Keeps the records backed up and, until it knows whose work this is, asks in place of its children. */
export function Who({ children, ...props }: Props & { children: ComponentChildren }) {
  const { state, link, silence, showsWork = false } = props;
  const { desk } = state;
  const failed = useRecordBackup(link, desk);
  useFollowing(link, desk, showsWork);
  const [declined, setDeclined] = useState(false);
  const { who, count, token } = desk.records[0] ?? {};
  // A record that a cell has named is empty again in a new kernel.
  const earlier =
    who && count === 0 && desk.backs_up && !desk.can_hand_over && !declined
      ? keptPupils().filter((each) => sameName(each.pupil, who.pupil))
      : [];
  const trouble = orSilence(
    silence,
    state.feedback?.tone === "refusal" ? state.feedback : prompt(""),
  ).message;
  if (desk.asks_name && desk.door) {
    const act: Link["act"] = (request) => {
      expectATurn();
      return link.act(request);
    };
    // In a class, the browser's copy goes to the kernel only after the pupil's pictures.
    const pick = ({ pupil, pupil_id = "" }: KeptPupil) =>
      desk.asks_pictures ? act({ type: "name", pupil, pupil_id }) : signIn(link, { pupil, pupil_id });
    return <Door key={token} door={desk.door} kept={keptPupils()} {...{ trouble, act, pick }} />;
  }
  if (desk.asks_name && earlier.length > 0 && !earlier.some((each) => each.pupil_id === who?.pupil_id)) {
    return (
      <Asking trouble={trouble} question={say("Who is playing?")}>
        <Pupils pupils={earlier} label={carryOnAs} pick={(each) => giveRecord(link, each)} />
        <Button onPress={() => setDeclined(true)}>{say("I'm someone else")}</Button>
      </Asking>
    );
  }
  return (
    <>
      {children}
      {failed && (
        <p class="warning">{say("This browser can't remember your work. Hand it in before you go.")}</p>
      )}
    </>
  );
}

/** Says whose record a widget's answers go into. */
export function Whose({ desk }: { desk: DeskView }) {
  const who = desk.records.length === 1 && desk.records[0]?.who;
  return who ? (
    <span class="whose" title={say("These answers are kept for {name}", { name: who.pupil })}>
      <Portrait who={who} />
      <bdi>{who.pupil}</bdi>
    </span>
  ) : null;
}

/** For a computer that pupils take turns at. */
export function HandOver({ state, link }: { state: { desk: DeskView }; link: Link }) {
  const who = state.desk.records[0]?.who;
  const [renaming, setRenaming] = useState<string | null>(null);
  if (state.desk.log_out) {
    return (
      <a class="tool hand-over" href={state.desk.log_out}>
        {/* Translators: This asks whether someone else is now at the computer. */}
        <Portrait who={who ?? undefined} /> {who && say("Not {name}?", { name: who.pupil })} {say("Log out")}
      </a>
    );
  }
  if (!who || !state.desk.can_hand_over) return null;
  const rename = async (pupil: string) => {
    expectATurn();
    if (pupil !== who.pupil) await link.act({ type: "rename", pupil });
    setRenaming(null);
  };
  const handOver = () => {
    expectATurn();
    link.act({ type: "hand_over" });
  };
  if (state.desk.asks_pictures) {
    return (
      <Button class="tool hand-over" onPress={handOver}>
        <Portrait who={who} /> {say("Not {name}?", { name: who.pupil })} {say("Log out")}
      </Button>
    );
  }
  return renaming === who.pupil_id ? (
    <div class="row renaming">
      <Nickname go={say("OK")} first={who.pupil} onName={rename} />
    </div>
  ) : (
    <>
      <Button
        class="tool me"
        label={say("Change my nickname")}
        title={say("Change my nickname")}
        onPress={() => setRenaming(who.pupil_id)}
      >
        <Portrait who={who} />
      </Button>
      <Button class="tool hand-over" onPress={handOver}>
        {say("Not {name}?", { name: who.pupil })}
      </Button>
    </>
  );
}

export function Notices({ notices }: { notices: string[] }) {
  return (
    <>
      {notices.map((notice) => (
        <p key={notice} role="alert" class="warning">
          {notice}
        </p>
      ))}
    </>
  );
}
