// What the teacher is shown of the door: who is waiting, who has been guessing, and who is not on the list.

import { useState } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { Chip } from "../../shared/parts/form";
import type { Doorstep as DoorstepView, JoinRequest, Stranger, UnsureMatch } from "../../shared/protocol";
import { Choose } from "./Choose";
import type { Link } from "./LiveClass";
import { words } from "./words";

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
          <b>{words.moreWaiting(more)}</b>
          <Button onPress={() => link.act({ type: "answer_join", number: null, let_in: false })}>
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
      {wrong_tries.length > 0 && (
        <p>{wrong_tries.map(({ name, tries, user }) => `${words.wrongTries(name, tries, user)} `)}</p>
      )}
      {strangers.length > 0 && <Strangers {...{ strangers, link }} />}
    </>
  );
}

function Request({ request, link }: { request: JoinRequest; link: Link }) {
  const { number, name, picture, is_new, is_connected, wrong_tries } = request;
  const answer = (let_in: boolean) => link.act({ type: "answer_join", number, let_in });
  return (
    <div class="row query at-the-door">
      <ZombieArt strength={picture} />
      <p>
        <b>{(is_new ? words.asksAsNew : words.asksToJoin)(number, name)}</b>{" "}
        {is_connected && say("{name} is connected on another device, which would be signed out.", { name })}{" "}
        {wrong_tries > 0 && words.triedFromThere(wrong_tries)}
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
          {say("Clear typed names ({names})…", { names: strangers.length })}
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
          <bdi>{has_work ? say("{name} (has work)", { name }) : name}</bdi>
        </Chip>
      ))}
      <Button onPress={() => setIds(null)}>{say("Cancel")}</Button>
      <Button
        class="button attack"
        disabled={ids.length === 0}
        onPress={() => link.act({ type: "erase_strangers", ids }).then(() => setIds(null))}
      >
        {words.eraseThese(ids.length)}
      </Button>
    </div>
  );
}
