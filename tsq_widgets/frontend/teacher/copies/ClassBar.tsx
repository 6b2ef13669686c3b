// The one place where a teacher names, downloads and opens a class.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { plural, say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { FileButton } from "../../shared/parts/FileButton";
import { Asking } from "./Asking";
import { CopiesPanel } from "./CopiesPanel";
import { carryOnWith, detailsOf } from "./describing";
import type { Keeper } from "./Keeper";

const MOST_OFFERED = 6;

interface Props {
  keeper: Keeper;
  /** A problem can have a pupil's name in it, so it then waits behind a press. */
  hidesNames?: boolean;
  /** These begin the bar's row. */
  children?: ComponentChildren;
}

export function ClassBar({ keeper, hidesNames, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const bar = useDroppedFiles(keeper);
  const { view, chosen, busy, asking, follower } = keeper;
  const ours = view.classes.find((each) => each.place === view.chosen);
  const label = ours?.is_named ? ours.label : say("Name the class");
  const isDue = chosen?.has_new_work && (view.on_binder || !!chosen.problem || !follower.isAnswering);
  const isUrgent = isDue && (keeper.isAtRisk || !follower.isAnswering);
  const isFree = chosen && !chosen.is_set_up && (view.has_others || !chosen.pupils);
  const offered = isFree && follower.isAnswering ? keeper.absent : [];
  const trouble = follower.troubles.get(view.chosen);
  return (
    <div class="class-bar" ref={bar}>
      <div class="row steps">
        {children}
        <span class="row class-tools">
          {isDue && <small>{say("Not yet downloaded")}</small>}
          <Button
            class={isUrgent ? "button go" : "button"}
            icon="save"
            disabled={!!(busy || asking)}
            onPress={() => keeper.download()}
          >
            {say("Download the class")}
          </Button>
          <FileButton many onFiles={(files) => keeper.openFiles(files)}>
            {say("Open a file")}
          </FileButton>
          <Button
            class="chip"
            icon="deck"
            // Translators: The blank is a class's name. This button opens its name and its backups.
            label={say("{label}: name and copies", { label })}
            pressed={isOpen}
            onPress={() => setOpen(!isOpen)}
          >
            <bdi>{label}</bdi>
          </Button>
        </span>
      </div>
      {isOpen && <CopiesPanel keeper={keeper} />}
      {offered.length > 0 && !(busy || asking || isOpen) && (
        <section class="row class-note offers" aria-label={say("Classes in this browser")}>
          <b>{say("Welcome back. This browser has kept your work.")}</b>
          {offered.slice(0, MOST_OFFERED).map((kept) => (
            <Button
              key={"key" in kept ? kept.key : kept.classId}
              class="button go"
              icon="play"
              onPress={() => keeper.carryOn(kept)}
            >
              <span>
                {carryOnWith(kept)} <small>{detailsOf(kept)}</small>
              </span>
            </Button>
          ))}
        </section>
      )}
      {asking && <Asking {...asking} />}
      <div aria-live="polite">
        {busy ? (
          <p class="row class-note">
            {busy.text} <progress key={typeof busy.share} aria-label={busy.text} value={busy.share} />
          </p>
        ) : (
          <Told {...{ keeper, hidesNames }} />
        )}
        {follower.isWanted && follower.refusedAt > 0 && (
          <p class="class-note trouble">
            {say("This browser can't keep a copy of the class. Download the class to keep it safe.")}
          </p>
        )}
        {trouble && (
          <p class="class-note trouble">
            {say("Some of this browser's copy can't be opened here, so the browser is keeping it.")}{" "}
            {!hidesNames && trouble}
          </p>
        )}
      </div>
    </div>
  );
}

function Told({ keeper, hidesNames }: Props) {
  if (!keeper.told) return null;
  const { message, problems } = keeper.told;
  const listed = problems.map((each, at) => <p key={at}>{each}</p>);
  return (
    <div class={`row class-note ${problems.length ? "trouble" : ""}`}>
      <div>
        <p>{message}</p>
        {problems.length > (hidesNames ? 0 : 3) ? (
          <details>
            <summary>
              {/* Translators: Pressing this lists the problems. */}
              {plural("{count} problem. Show which", "{count} problems. Show which", problems.length)}
            </summary>
            {listed}
          </details>
        ) : (
          listed
        )}
      </div>
      <Button class="chip" icon="close" label={say("Close this message")} onPress={() => keeper.tell("")} />
    </div>
  );
}

/** Opens files that are dropped on the widget. On the teacher's page, that includes the tool below the bar. */
function useDroppedFiles(keeper: Keeper) {
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { host } = (bar.current as HTMLElement).getRootNode() as ShadowRoot;
    const zone = (keeper.view.has_others && host.closest(".jp-OutputArea, main")) || host;
    const dropped = (event: Event) => {
      const given = (event as DragEvent).dataTransfer;
      if (!given?.types.includes("Files")) return;
      // JupyterLab would take a dropped file for itself.
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") keeper.openFiles([...given.files]);
    };
    for (const type of ["dragover", "drop"]) zone.addEventListener(type, dropped);
    return () => {
      for (const type of ["dragover", "drop"]) zone.removeEventListener(type, dropped);
    };
  }, [keeper]);
  return bar;
}
