// What the teacher is shown of the door: who is waiting, who has been guessing, and who is not on the list.

import { useState } from "preact/hooks";
import { plural, say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { Chip } from "../../shared/parts/form";
import type { Doorstep as DoorstepView, JoinRequest, Stranger, UnsureMatch } from "../../shared/protocol";
import { Choose } from "./Choose";
import type { Link } from "./LiveClass";

const MOST_SHOWN = 4;

export function Doorstep({ doorstep, link }: { doorstep: DoorstepView; link: Link }) {
  const { requests, unsure } = doorstep;
  const more = requests.length - MOST_SHOWN;
  return (
    <>
      {requests.slice(0, MOST_SHOWN).map((request) => (
        <Request key={request.number} {...{ request, link }} />
      ))}
      {more > 0 && (
        <div class="row query">
          <b>{plural("{count} more screen is waiting.", "{count} more screens are waiting.", more)}</b>
          <Button onPress={() => link.act({ type: "answer_join", number: null, let_in: false })}>
            {/* Translators: This button turns away everyone who is waiting to join. */}
            {say("No to all")}
          </Button>
        </div>
      )}
      {unsure.slice(0, MOST_SHOWN).map((query) => (
        <Unsure key={query.pupil_id} {...{ query, link }} />
      ))}
    </>
  );
}

/** Nobody is waiting on these, so they stand below the pupils, and do not move the cards. */
export function DoorNotes({ doorstep, link }: { doorstep: DoorstepView; link: Link }) {
  const { wrong_tries, strangers } = doorstep;
  return (
    <>
      {wrong_tries.length > 0 && <p>{wrong_tries.map(aboutWrongTries).join(" ")}</p>}
      {strangers.length > 0 && <Strangers {...{ strangers, link }} />}
    </>
  );
}

function aboutWrongTries({ name, tries, user }: DoorstepView["wrong_tries"][number]): string {
  return user
    ? plural(
        "The pictures of {name} have had {count} wrong try, from a device that {user} is using now.",
        "The pictures of {name} have had {count} wrong tries, from a device that {user} is using now.",
        tries,
        { name, user },
      )
    : // Translators: A pupil's secret pictures are used in place of a password.
      plural(
        "The pictures of {name} have had {count} wrong try.",
        "The pictures of {name} have had {count} wrong tries.",
        tries,
        { name },
      );
}

function Request({ request, link }: { request: JoinRequest; link: Link }) {
  const { number, name, picture, is_new, is_connected, wrong_tries } = request;
  const answer = (let_in: boolean) => link.act({ type: "answer_join", number, let_in });
  return (
    <div class="row query at-the-door">
      <ZombieArt strength={picture} />
      <p>
        <b>
          {is_new
            ? say("The screen that shows {number} asks to join as a new pupil, {name}.", { number, name })
            : say("The screen that shows {number} says that it is {name}.", { number, name })}
        </b>{" "}
        {is_connected && say("{name} is connected on another device, which would be signed out.", { name })}{" "}
        {wrong_tries > 0 &&
          // Translators: "It" is a pupil's screen. Secret pictures are used in place of a password.
          plural(
            "It has made {count} wrong try at pictures.",
            "It has made {count} wrong tries at pictures.",
            wrong_tries,
          )}
      </p>
      <Button class={is_connected ? "button" : "button go"} onPress={() => answer(true)}>
        {say("Let them in")}
      </Button>
      <Button onPress={() => answer(false)}>{say("No")}</Button>
    </div>
  );
}

function Unsure({ query, link }: { query: UnsureMatch; link: Link }) {
  const answer = (to: string) => link.act({ type: "say_who", pupil_id: query.pupil_id, to });
  const shown = Math.min(query.likely, 3);
  return (
    <div class="row query">
      <b>{query.text}</b>
      {query.answers.slice(0, shown).map(([label, to]) => (
        <Button key={to} onPress={() => answer(to)}>
          <bdi>{label}</bdi>
        </Button>
      ))}
      {query.answers.length > shown && (
        <Choose
          label={say("Someone else…")}
          options={query.answers.slice(shown).map(([label, to]) => [to, label])}
          onChoose={answer}
        />
      )}
    </div>
  );
}

/** Erasing cannot be undone, so it asks first, and at first leaves out anyone who has done some work. */
function Strangers({ strangers, link }: { strangers: Stranger[]; link: Link }) {
  const [ids, setIds] = useState<string[] | null>(null);
  if (!ids) {
    return (
      <div class="row">
        <Button onPress={() => setIds(strangers.filter((each) => !each.has_work).map((each) => each.id))}>
          {/* Translators: These are names that pupils typed to join, and that are not on the class list. */}
          {say("Clear typed names ({number})…", { number: strangers.length })}
        </Button>
      </div>
    );
  }
  const toggle = (id: string) => setIds(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
  return (
    <div class="row query">
      <b role="alert">
        {say("These names were typed at the door. Erasing one erases its work too, and can't be undone.")}
      </b>
      {strangers.map(({ id, name, has_work }) => (
        <Chip key={id} on={ids.includes(id)} onPress={() => toggle(id)}>
          {/* Translators: Some answers are kept under this name. */}
          {has_work ? say("{name} (has work)", { name }) : <bdi>{name}</bdi>}
        </Chip>
      ))}
      <Button onPress={() => setIds(null)}>{say("Cancel")}</Button>
      <Button
        class="button attack"
        disabled={ids.length === 0}
        onPress={() => link.act({ type: "erase_strangers", ids }).then(() => setIds(null))}
      >
        {plural("Erase {count} name", "Erase {count} names", ids.length)}
      </Button>
    </div>
  );
}
