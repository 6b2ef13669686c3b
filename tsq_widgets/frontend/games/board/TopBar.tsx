import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { clockTime } from "../../shared/language/names";
import { say, sayAs } from "../../shared/language/sentences";
import { Button, FullScreen } from "../../shared/parts/Button";
import { FileButton } from "../../shared/parts/FileButton";
import { Icon, type IconName } from "../../shared/parts/Icon";
import { Mute } from "../../shared/parts/Mute";
import type { ClockView } from "../../shared/protocol";
import { Whose } from "../../shared/record/Who";
import { contentOf, download } from "../../shared/shell/files";
import { PATIENCE_MS, pause } from "../../shared/shell/link";
import { downloadBackup } from "./keptGames";
import { type BoardProps, isOver, press, type ScreenProps } from "./state";

export type Sheet = "help" | "code";

interface Props extends ScreenProps {
  sheet: Sheet | null;
  /** The counts of what is left in the game. */
  children: ComponentChildren;
  onSheet(sheet: Sheet): void;
}

export function TopBar({ state, link, silence, backups, sheet, children, onSheet }: Props) {
  const { game } = state;
  // While older games are on offer, the game behind them is not yet the pupil's.
  const playing = !state.start && backups.offered.length === 0;
  // In a game for one, the title has the pupil's name already.
  const isTheirsAlone =
    playing && !isOver(state) && game.players.join() === state.desk.records[0]?.who?.pupil;
  const { host } = state;
  // On a pupil's home page, the tools for files and codes wait behind New game.
  const hasFiles = host === "notebook" || (host === "home" && !playing);
  const hasGame = playing || (!!state.start && state.unfinished && host === "home");
  const atRisk = host !== "table" && (backups.failed || !!silence);
  const save = async () => {
    const asked = link.ask({ type: "download" });
    const backup = backups.mine();
    const file = await (backup ? Promise.race([asked, pause(PATIENCE_MS)]) : asked);
    if (file) download(file.name, file.text);
    else if (backup) downloadBackup(backup);
  };
  const open = async ([file]: File[]) =>
    file && link.act({ type: "open", name: file.name }, [await contentOf(file)]);
  return (
    <div class="bar">
      {playing && game.to_move && !isOver(state) ? (
        <p class="title">
          <bdi class={`seat seat-${game.players.indexOf(game.to_move)}`}>{game.to_move}</bdi>
          {/* Translators: This numbers the turns of a game. */}
          <span class="turn">{say("Turn {turn}", { turn: game.turn })}</span>
        </p>
      ) : (
        <p class="title">{state.title}</p>
      )}
      {!isTheirsAlone && <Whose desk={state.desk} />}
      {playing && children}
      {playing && state.clock && state.options.clock && <Clock {...{ state, link }} clock={state.clock} />}
      <div class="tools">
        {playing && host !== "table" && (
          <Button class="tool" icon="undo" disabled={!state.can_undo} onPress={() => press(link, "undo")}>
            <small>{say("Undo")}</small>
          </Button>
        )}
        {hasGame && hasFiles && (
          <Button
            class="tool"
            icon="code"
            label={say("Game code")}
            pressed={sheet === "code"}
            onPress={() => onSheet("code")}
          >
            {/* Translators: This is short for Game code, on a small button. */}
            <small>{say("Code")}</small>
          </Button>
        )}
        {hasGame && (hasFiles || atRisk) && (
          <Button class="tool" icon="save" onPress={save}>
            <small>{say("Save")}</small>
          </Button>
        )}
        {hasFiles && (
          <FileButton class="tool" onFiles={open}>
            {/* Translators: This button opens a file. Keep it very short. */}
            <small>{sayAs("a file", "Open")}</small>
          </FileButton>
        )}
        {playing && (host === "notebook" || host === "home") && (
          <Button class="tool" icon="home" onPress={() => press(link, "new_game")}>
            <small>{say("New game")}</small>
          </Button>
        )}
        <Button class="tool" icon="help" pressed={sheet === "help"} onPress={() => onSheet("help")}>
          <small>{say("How to play")}</small>
        </Button>
        <Mute desk={state.desk} />
        <FullScreen />
      </div>
    </div>
  );
}

export function Count({ icon, count, name }: { icon: IconName; count: number; name: string }) {
  return (
    <p class="tool count">
      <b>
        <Icon name={icon} /> {count}
      </b>{" "}
      <small>{name}</small>
    </p>
  );
}

function Clock({ link, clock }: BoardProps & { clock: ClockView }) {
  const [seconds, setSeconds] = useState(clock.seconds);
  const drawnBefore = useRef(false);
  useEffect(() => {
    let zero = performance.now() - clock.seconds * 1000;
    setSeconds(clock.seconds);
    if (!clock.running) return;
    const timer = setInterval(() => setSeconds((performance.now() - zero) / 1000), 250);
    // After a page reload, the state holds the time of the last move.
    if (!drawnBefore.current) {
      link.ask({ type: "clock" }, true).then((now) => {
        if (now) zero = performance.now() - now.seconds * 1000;
      });
    }
    return () => clearInterval(timer);
  }, [clock.seconds, clock.running]);
  useEffect(() => {
    drawnBefore.current = true;
  }, []);
  const time = clockTime(clock.minutes ? Math.max(0, Math.ceil(clock.minutes * 60 - seconds)) : seconds);
  return (
    <Button
      class="tool clock"
      icon={clock.running ? "pause" : "clock"}
      label={say("Pause at {time}", { time })}
      disabled={!clock.running}
      onPress={() => press(link, "pause")}
    >
      {time}
    </Button>
  );
}
