// A class's name, and the copies that this browser holds.

import { useState } from "preact/hooks";
import { Button } from "../../shared/parts/Button";
import { Chip } from "../../shared/parts/form";
import { TextBox } from "../../shared/parts/TextBox";
import type { BrowsersCopy, Keeper } from "./Keeper";
import { words } from "./words";

export function detailsOf(kept: BrowsersCopy): string {
  return "key" in kept ? words.fromOldVersion : words.details(kept.pupils, kept.changedAt);
}

export function CopiesPanel({ keeper }: { keeper: Keeper }) {
  const [unsure, setUnsure] = useState<{ text: string; act(): void } | null>(null);
  const { view, follower, absent } = keeper;
  const ours = view.classes.find((each) => each.place === view.chosen);
  const name = ours?.is_named ? ours.label : "";
  const toggle = () => {
    const act = () => follower.want(!follower.isWanted);
    const mayBeTheOnlyCopy =
      absent.length || follower.troubles.size || !follower.isAnswering || view.on_binder;
    if (follower.isWanted && mayBeTheOnlyCopy) setUnsure({ text: words.sureToTurnOff, act });
    else act();
  };
  const present = follower.heads.filter((each) => !absent.includes(each));
  return (
    <div class="class-note panel">
      <TextBox
        key={name}
        label={words.name}
        go={name ? words.rename : words.useName}
        first={name}
        onText={(text) => keeper.server.rename(text)}
      />
      {view.may_keep && (
        <div class="row">
          <Chip on={follower.isWanted} onPress={toggle}>
            {words.keepCopy}
          </Chip>
          <small>
            {words.aboutCopy} {view.on_binder && words.binderForgets}
          </small>
        </div>
      )}
      {[...present, ...absent].map((kept) => (
        <fieldset
          key={"key" in kept ? kept.key : kept.classId}
          class="row"
          aria-label={kept.name || words.unnamedLabel}
        >
          <p>
            <b>{kept.name || words.unnamedLabel}</b> <small>{detailsOf(kept)}</small>
          </p>
          {absent.includes(kept) && (
            <>
              <Button onPress={() => keeper.carryOn(kept)}>{words.carryOn(kept.name)}</Button>
              <Button
                onPress={() =>
                  setUnsure({ text: words.sureToForget(kept.name), act: () => keeper.forget(kept) })
                }
              >
                {words.forget}
              </Button>
            </>
          )}
          <Button icon="save" onPress={() => keeper.downloadKept(kept)}>
            {words.downloadCopy}
          </Button>
        </fieldset>
      ))}
      {unsure && (
        <div class="row class-note asking">
          <p role="alert">
            <b>{unsure.text}</b>
          </p>
          <Button onPress={() => setUnsure(null)}>{words.cancel}</Button>
          <Button
            class="button attack"
            onPress={() => {
              unsure.act();
              setUnsure(null);
            }}
          >
            {words.deleteIt}
          </Button>
        </div>
      )}
    </div>
  );
}
