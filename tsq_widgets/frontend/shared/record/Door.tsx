// The one door, for a live class, a shared folder and a notebook. Its rules are in pupils/door.py.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { LanguageMenu } from "../language/Choosing";
import { language } from "../language/language";
import { say, sayAs } from "../language/sentences";
import { Shapes, ZombieArt } from "../parts/art";
import { Button, Speak } from "../parts/Button";
import type { AskToJoin, BackToNames, DoorView, GivePictures, SecretPicture, SignIn } from "../protocol";
import { asKnown, type KeptPupil } from "./store";

interface Props {
  door: DoorView;
  /** Why the last request was refused, or why no answer has come. */
  trouble?: string | undefined;
  /** These are the pupils whom the browser has kept. */
  kept: KeptPupil[];
  act(request: SignIn | GivePictures | AskToJoin | BackToNames): Promise<void>;
  pick(who: KeptPupil): void;
}

// Translators: {name} is a pupil's nickname, or those of several players.
export const carryOnAs = (name: string) => say("Carry on as {name}", { name });
const yesIAm = (name: string) => say("Yes, I'm {name}", { name });

export function Door(props: Props) {
  const { door, act } = props;
  const name = door.picked?.pupil ?? "";
  const back = (
    <Button icon="back" onPress={() => act({ type: "back_to_names" })}>
      {say("Back")}
    </Button>
  );
  if (door.step === "name") return <Names {...props} />;
  if (door.step === "which") {
    return (
      <Asking
        {...props}
        question={say("{name} has played here before. Is this you?", { name: door.names[0]?.pupil ?? name })}
      >
        <Pupils {...props} pupils={door.names} label={door.asks_pictures ? yesIAm : carryOnAs} />
        <div class="row">
          {back}
          <Button onPress={() => act({ type: "name", pupil: name, namesake: true })}>
            {say("No, I'm another {name}", { name })}
          </Button>
        </div>
      </Asking>
    );
  }
  if (door.step === "waiting") {
    const question = door.has_teacher
      ? say("Put your hand up! Show your teacher number {number}.", { number: door.number })
      : say("Put your hand up! Your teacher can clear the pictures for {name}.", { name });
    return (
      <Asking {...props} question={question}>
        {door.has_teacher && (
          <b class="ticket" aria-hidden="true">
            {door.number}
          </b>
        )}
        {back}
      </Asking>
    );
  }
  return (
    <Secret key={door.step} {...props}>
      {back}
    </Secret>
  );
}

export function Asking(props: {
  door?: DoorView;
  trouble?: string | undefined;
  question: string;
  children?: ComponentChildren;
}) {
  const { door, question } = props;
  const told = props.trouble || door?.notice;
  const small =
    door &&
    !door.asks_pictures &&
    say("This browser remembers your work, but browsers can forget. Hand it in to keep it safe.");
  const face = door?.step !== "which" && door?.picked?.picture;
  return (
    <div class="street who door">
      {door?.step === "name" && <Languages />}
      <ZombieArt strength={face || 8} />
      <div class="row">
        <p role="status">
          {told && <span class="warning">{told}</span>} {question}
        </p>
        <Speak text={[told, question, small]} />
      </div>
      {props.children}
      {small && <small>{small}</small>}
    </div>
  );
}

/** Each language's own name is on show, for a child who can read nothing else here. */
function Languages() {
  return (
    <LanguageMenu by="pupil">
      {Object.entries(language.names).map(([code, name]) => (
        <bdi key={code} lang={code} aria-hidden="true">
          {name}
        </bdi>
      ))}
    </LanguageMenu>
  );
}

function Names(props: Props) {
  const { door, kept, act } = props;
  const [typing, setTyping] = useState(false);
  const inClass = door.asks_pictures;
  const pupils = inClass ? door.names : kept;
  // A class with no list has newcomers every week, so there the box stands beside the names.
  const both = inClass && !door.has_list;
  const picking = pupils.length > 0 && !typing;
  const question = !picking
    ? door.is_between_lessons
      ? say("Type the name that you have in class.")
      : say("Pick a nickname. Don't use your full name.")
    : both
      ? say("Find your name, or type a nickname. Don't use your full name.")
      : inClass
        ? say("Find your name.")
        : say("Who is playing?");
  return (
    <Asking {...props} question={question}>
      {picking && <Pupils {...props} pupils={pupils} label={inClass ? undefined : carryOnAs} />}
      {picking && !both ? (
        <Button onPress={() => setTyping(true)}>
          {inClass ? say("My name is not here") : say("I'm someone else")}
        </Button>
      ) : (
        <div class="row">
          <Nickname
            go={say("Let's go")}
            most={door.is_between_lessons ? 60 : 20} // A name from a list can be longer than a nickname.
            onName={(pupil) => act({ type: "name", pupil, known: kept.map(asKnown) })}
          />
          {typing && <Button icon="back" label={say("Back")} onPress={() => setTyping(false)} />}
        </div>
      )}
    </Asking>
  );
}

export function Pupils(props: {
  pupils: KeptPupil[];
  label?: ((name: string) => string) | undefined;
  pick(who: KeptPupil): void;
}) {
  const { pupils, label, pick } = props;
  return (
    <div class={label ? "row" : "names"}>
      {pupils.map((who) => (
        <Button
          key={who.pupil_id || who.pupil}
          class={label ? "button go pupil" : "button pupil"}
          onPress={() => pick(who)}
          next={!!label}
        >
          <Portrait who={who} />
          {label ? <span>{label(who.pupil)}</span> : <bdi>{who.pupil}</bdi>}
          {pupils.some((each) => each !== who && each.pupil === who.pupil) && (
            <small>{say("Zombie {strength}", { strength: who.picture ?? 0 })}</small>
          )}
        </Button>
      ))}
    </div>
  );
}

function Secret({ children, ...props }: Props & { children: ComponentChildren }) {
  const { door, act } = props;
  const [picked, setPicked] = useState<SecretPicture[]>([]);
  const isNew = door.step === "new-secret";
  const give = ([first, second]: SecretPicture[]) =>
    act({ type: "pictures", pictures: [first?.id ?? "", second?.id ?? ""] });
  const pick = async (picture: SecretPicture) => {
    const both = [...picked, picture];
    setPicked(both);
    if (both.length < 2 || isNew) return;
    await give(both);
    setPicked([]);
  };
  const name = door.picked?.pupil ?? "";
  // Translators: This labels the first or second secret picture.
  const places = [sayAs("picture", "First"), sayAs("picture", "Second")];
  const chosen = isNew && picked.length > 1;
  const question = chosen
    ? say("Remember them, and which one comes first!")
    : isNew
      ? say("Hello, {name}! Pick two secret pictures.", { name })
      : say("Are you {name}? Tap your two pictures, in order.", { name });
  return (
    <Asking {...props} question={question}>
      <div class="row slots">
        {places.map((place, at) => (
          <div key={place} class={at === picked.length ? "now" : ""}>
            <span>{picked[at] ? isNew ? <Drawn {...picked[at]} /> : "★" : "?"}</span>
            {place}
          </div>
        ))}
      </div>
      {chosen ? (
        <div class="row">
          <Button icon="undo" onPress={() => setPicked([])}>
            {say("Pick again")}
          </Button>
          <Button class="button go large" icon="tick" onPress={() => give(picked)} next>
            {say("These are my pictures")}
          </Button>
        </div>
      ) : (
        <div class="secrets">
          {door.pictures.map((picture) => (
            <Button
              key={picture.id}
              label={picture.name}
              disabled={picked.length > 1}
              onPress={() => pick(picture)}
              repeats
              next
            >
              <Drawn {...picture} />
            </Button>
          ))}
        </div>
      )}
      <div class="row">
        {children}
        {!isNew && (
          <Button onPress={() => act({ type: "ask_to_join" })}>{say("I forgot. Ask my teacher")}</Button>
        )}
      </div>
    </Asking>
  );
}

function Drawn({ shapes }: SecretPicture) {
  return (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <Shapes shapes={shapes} />
    </svg>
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
  most = 20,
  onName,
}: {
  go: string;
  first?: string;
  most?: number;
  onName(name: string): void;
}) {
  const [typed, setTyped] = useState(first);
  const submit = () => typed.trim() && onName(typed.trim().replace(/\s+/g, " "));
  return (
    <>
      <input
        type="text"
        aria-label={say("Your nickname")}
        value={typed}
        maxLength={most}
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
