import { useState } from "preact/hooks";
import { plural, say } from "../../shared/language/sentences";
import { PersonArt, ZombieArt } from "../../shared/parts/art";
import { Button, Speak } from "../../shared/parts/Button";
import { Icon } from "../../shared/parts/Icon";
import type { AlbumView, Badge } from "../../shared/protocol";
import type { HomeProps } from "./Home";
import { Bosses, Tally } from "./Trophies";

export function Album({ state, link, album }: HomeProps & { album: AlbumView }) {
  const [picked, setPicked] = useState<number | null>(null);
  const page = album.pages.find((each) => each.strength === picked);
  const said = !page
    ? say("Know a Zombie's facts, and they turn back into a person! Tap one.")
    : page.needed.length
      ? say("To save Zombie {strength}, get these right on two days:", { strength: page.strength })
      : // Translators: {strength} is the Zombie's number.
        say("You saved number {strength}!", { strength: page.strength });
  const { missions } = album.trophies;
  const isNeeded = (fact: number[]) => page?.needed.some((each) => each.join() === fact.join());
  return (
    <div class="album">
      <div class="row album-head">
        <h2>
          {missions
            ? plural("{count} mission done", "{count} missions done", missions)
            : say("Meet a boss in every mission")}
        </h2>
        <Tally trophies={album.trophies} />
      </div>
      <Bosses trophies={album.trophies} />
      <div class="row about">
        <p role="status">
          {said}{" "}
          {page?.facts.map((fact) => (
            <span key={fact.join()} class={isNeeded(fact) ? "fact" : "fact known"}>
              {fact.join(" × ")} {!isNeeded(fact) && <Icon name="tick" />}
            </span>
          ))}
        </p>
        <Speak text={[said, ...(page?.needed ?? []).map((fact) => fact.join(" × "))]} />
        {page && (
          <Button
            pressed={state.desk.records[0]?.who?.picture === page.strength}
            class="chip"
            onPress={() => link.act({ type: "picture", strength: page.strength })}
          >
            {say("Make this my picture")}
          </Button>
        )}
      </div>
      <div class="stickers">
        {album.pages.map(({ strength, facts, needed }) => (
          <Button
            key={strength}
            class={needed.length ? "sticker" : "sticker saved"}
            label={
              needed.length
                ? // Translators: A fact is one sum of the times tables, such as 7 × 8.
                  plural(
                    "Zombie {strength}, {count} fact to go",
                    "Zombie {strength}, {count} facts to go",
                    needed.length,
                    { strength },
                  )
                : // Translators: {strength} is the Zombie's number.
                  say("Person {strength}, saved", { strength })
            }
            pressed={strength === picked}
            onPress={() => setPicked(strength)}
          >
            {needed.length ? <ZombieArt strength={strength} /> : <PersonArt strength={strength} />}
            <b>{strength}</b>
            <span class="pips">
              {facts.map((fact, at) => (
                <i key={fact.join()} class={at < facts.length - needed.length ? "on" : undefined} />
              ))}
            </span>
          </Button>
        ))}
      </div>
      <Badges badges={album.badges} />
    </div>
  );
}

export function Badges({ badges }: { badges: Badge[] }) {
  return (
    <ul class="badges" aria-label={say("Badges")}>
      {badges.map(({ id, name, sign, earned }) => (
        <li
          key={id}
          class={earned ? "earned" : undefined}
          aria-label={earned ? name : say("{name}: not yet", { name })}
        >
          <b>{sign}</b> <small>{name}</small>
        </li>
      ))}
    </ul>
  );
}
