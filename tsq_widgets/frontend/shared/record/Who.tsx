import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ZombieArt } from "../parts/art";
import { Button, Speak } from "../parts/Button";
import { orSilence, prompt, type Told } from "../parts/Feedback";
import type { DeskView, PupilsProtocol } from "../protocol";
import type { LinkTo, Silence } from "../shell/link";
import { type KeptPupil, keptPupils, sameName, signIn, useRecordBackup } from "./store";
import { words } from "./words";

type Link = LinkTo<PupilsProtocol>;

interface Props {
  state: { desk: DeskView; feedback: Told | null };
  link: Link;
  silence: Silence;
}

/** Keeps the records backed up and, until it knows whose work this is, asks in place of its children. */
export function Who({ children, ...props }: Props & { children: ComponentChildren }) {
  const { desk } = props.state;
  const failed = useRecordBackup(props.link, desk);
  const [declined, setDeclined] = useState(false);
  const { who, count, token } = desk.records[0] ?? {};
  // A record that a cell has named is empty again in a new kernel.
  const earlier =
    who && count === 0 && desk.backs_up && !desk.can_hand_over && !declined
      ? keptPupils().filter((each) => sameName(each.pupil, who.pupil))
      : [];
  if (desk.asks_name && !who) return <SignIn key={token} {...props} />;
  if (desk.asks_name && earlier.length > 0 && !earlier.some((each) => each.pupil_id === who?.pupil_id)) {
    return (
      <Asking {...props} question={words.who}>
        <Pupils link={props.link} pupils={earlier} />
        <Button onPress={() => setDeclined(true)}>{words.someoneElse}</Button>
      </Asking>
    );
  }
  return (
    <>
      {children}
      {failed && <p class="warning">{words.cannotKeep}</p>}
    </>
  );
}

function SignIn(props: Props) {
  const { state, link } = props;
  const [stranger, setStranger] = useState(false);
  const [typed, setTyped] = useState<string | null>(null);
  const kept = keptPupils();
  const called = (name: string) => kept.filter((each) => sameName(each.pupil, name));
  const inBrowser = typed ? called(typed) : [];
  const inFolder = state.desk.namesakes.filter((each) => !kept.some((one) => one.pupil_id === each.pupil_id));
  const namesakes = [...inBrowser, ...inFolder];
  if (typed && namesakes[0]) {
    return (
      <Asking {...props} question={words.isThisYou(namesakes[0].pupil)}>
        <Pupils link={link} pupils={namesakes} />
        <Button onPress={() => link.act({ type: "name", pupil: typed, namesake: true })}>
          {words.anotherOne(typed)}
        </Button>
        <Button icon="back" onPress={() => setTyped(null)}>
          {words.back}
        </Button>
      </Asking>
    );
  }
  if (kept.length > 0 && !stranger) {
    return (
      <Asking {...props} question={words.who}>
        <Pupils link={link} pupils={kept} />
        <Button onPress={() => setStranger(true)}>{words.someoneElse}</Button>
      </Asking>
    );
  }
  const begin = async (pupil: string) => {
    await link.act({ type: "name", pupil, taken: called(pupil).length > 0 });
    setTyped(pupil);
  };
  return (
    <Asking {...props} question={words.pickNickname}>
      <Nickname go={words.go} onName={begin} />
      {stranger && <Button icon="back" label={words.back} onPress={() => setStranger(false)} />}
    </Asking>
  );
}

function Asking({
  state,
  silence,
  question,
  children,
}: Props & { question: string; children: ComponentChildren }) {
  const { message } = orSilence(
    silence,
    state.feedback?.tone === "refusal" ? state.feedback : prompt(question),
  );
  return (
    <div class="street who">
      <ZombieArt strength={8} />
      <div class="row">
        <p role="status">{message}</p>
        <Speak text={[message, words.forgets]} />
      </div>
      <div class="row">{children}</div>
      <small>{words.forgets}</small>
    </div>
  );
}

function Pupils({ link, pupils }: { link: Link; pupils: KeptPupil[] }) {
  return (
    <>
      {pupils.map((who) => (
        <Button
          key={who.pupil_id ?? who.pupil}
          class="button go pupil"
          onPress={() => signIn(link, who)}
          next
        >
          <Portrait who={who} />
          {words.carryOnAs(who.pupil)}
        </Button>
      ))}
    </>
  );
}

/** It tells two pupils of one nickname apart. */
export function Portrait({ who }: { who: KeptPupil | undefined }) {
  return who?.picture ? (
    <span class="portrait">
      <ZombieArt strength={who.picture} />
    </span>
  ) : null;
}

export function Nickname({
  go,
  first = "",
  onName,
}: {
  go: string;
  first?: string;
  onName(name: string): void;
}) {
  const [typed, setTyped] = useState(first);
  const submit = () => typed.trim() && onName(typed.trim().replace(/\s+/g, " "));
  return (
    <>
      <input
        type="text"
        aria-label={words.nickname}
        value={typed}
        maxLength={20}
        autocomplete="off"
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && submit()}
        data-next
        data-typing
      />
      <Button class="button go" onPress={submit}>
        {go}
      </Button>
    </>
  );
}

/** For a computer that pupils take turns at. */
export function HandOver({ state, link }: { state: { desk: DeskView }; link: Link }) {
  const who = state.desk.records[0]?.who;
  const [renaming, setRenaming] = useState<string | null>(null);
  if (state.desk.log_out) {
    return (
      <a class="tool hand-over" href={state.desk.log_out}>
        {who && words.notMe(who.pupil)} {words.logOut}
      </a>
    );
  }
  if (!who || !state.desk.can_hand_over) return null;
  const rename = async (pupil: string) => {
    if (pupil !== who.pupil) await link.act({ type: "rename", pupil });
    setRenaming(null);
  };
  return renaming === who.pupil_id ? (
    <div class="row renaming">
      <Nickname go={words.ok} first={who.pupil} onName={rename} />
    </div>
  ) : (
    <>
      <Button
        class="tool me"
        label={words.rename}
        title={words.rename}
        onPress={() => setRenaming(who.pupil_id)}
      >
        <Portrait who={who} />
      </Button>
      <Button class="tool hand-over" onPress={() => link.act({ type: "hand_over" })}>
        {words.notMe(who.pupil)}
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
