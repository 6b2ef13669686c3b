// A class's name, and the copies that this browser holds.

import { useState } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { Chip } from "../../shared/parts/form";
import { TextBox } from "../../shared/parts/TextBox";
import { carryOnWith, detailsOf } from "./describing";
import type { BrowsersCopy, Keeper } from "./Keeper";

function sureToForget({ name }: BrowsersCopy): string {
  return name
    ? say("Delete this browser's copy of {name}? It may be the only one.", { name })
    : say("Delete this browser's copy of this class? It may be the only one.");
}

export function CopiesPanel({ keeper }: { keeper: Keeper }) {
  const [unsure, setUnsure] = useState<{ text(): string; act(): void } | null>(null);
  const { view, follower, absent } = keeper;
  const ours = view.classes.find((each) => each.place === view.chosen);
  const name = ours?.is_named ? ours.label : "";
  const toggle = () => {
    const act = () => follower.want(!follower.isWanted);
    const mayBeTheOnlyCopy =
      absent.length || follower.troubles.size || !follower.isAnswering || view.on_binder;
    if (follower.isWanted && mayBeTheOnlyCopy)
      setUnsure({
        text: () => say("Delete this browser's copies? They may be the only ones that would last."),
        act,
      });
    else act();
  };
  const present = follower.heads.filter((each) => !absent.includes(each));
  return (
    <div class="class-note panel">
      <TextBox
        key={name}
        label={say("The class's name")}
        go={name ? say("Rename") : say("Use this name")}
        first={name}
        onText={(text) => keeper.server.rename(text)}
      />
      {view.may_keep && (
        <div class="row">
          <Chip on={follower.isWanted} onPress={toggle}>
            {say("Keep a copy in this browser")}
          </Chip>
          <small>
            {say(
              "If the server stops or forgets a class, this browser can give it back. Turn this off on a shared computer.",
            )}{" "}
            {view.on_binder &&
              say("Binder keeps nothing, and a browser can be cleared. Download the class now and then.")}
          </small>
        </div>
      )}
      {[...present, ...absent].map((kept) => (
        <fieldset
          key={"key" in kept ? kept.key : kept.classId}
          class="row"
          aria-label={kept.name || say("A class with no name")}
        >
          <p>
            <b dir="auto">{kept.name || say("A class with no name")}</b> <small>{detailsOf(kept)}</small>
          </p>
          {absent.includes(kept) && (
            <>
              <Button onPress={() => keeper.carryOn(kept)}>{carryOnWith(kept)}</Button>
              <Button
                onPress={() => setUnsure({ text: () => sureToForget(kept), act: () => keeper.forget(kept) })}
              >
                {/* Translators: This button deletes the browser's copy of a class. */}
                {say("Forget")}
              </Button>
            </>
          )}
          <Button icon="save" onPress={() => keeper.downloadKept(kept)}>
            {say("Download")}
          </Button>
        </fieldset>
      ))}
      {unsure && (
        <div class="row class-note asking">
          <p role="alert">
            <b>{unsure.text()}</b>
          </p>
          <Button onPress={() => setUnsure(null)}>{say("Cancel")}</Button>
          <Button
            class="button attack"
            onPress={() => {
              unsure.act();
              setUnsure(null);
            }}
          >
            {say("Delete")}
          </Button>
        </div>
      )}
    </div>
  );
}
