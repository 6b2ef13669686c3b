import { useEffect, useRef, useState } from "preact/hooks";
import { Button, FullScreen } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { contentOf, download } from "../shell/files";
import { type BoardProps, type ClockTime, isOver, press } from "./state";
import { words } from "./words";

export function TopBar({ state, link, helping, onHelp }: BoardProps & { helping: boolean; onHelp(): void }) {
  const { game } = state;
  const playing = !state.start;
  const picker = useRef<HTMLInputElement>(null);
  const save = async () => {
    const file = await link.ask<{ name: string; text: string }>({ type: "download" });
    if (file) download(file.name, file.text);
  };
  const open = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) await link.act({ type: "open", name: file.name }, [await contentOf(file)]);
    input.value = "";
  };
  return (
    <div class="bar">
      {playing && game.to_move && !isOver(state) ? (
        <p class="title">
          <span class={`seat seat-${game.players.indexOf(game.to_move)}`}>
            <bdi>{game.to_move}</bdi>
          </span>
          <span class="turn">{words.turn(game.turn)}</span>
        </p>
      ) : (
        <p class="title">{words.titles[game.scenario]}</p>
      )}
      {playing && (
        <>
          <span class="count">
            <Icon name="deck" />
            {words.inDeck(game.deck_size)}
          </span>
          {state.clock && state.options.clock && <Clock {...{ state, link }} clock={state.clock} />}
          <Button class="tool" icon="undo" disabled={!state.can_undo} onPress={() => press(link, "undo")}>
            <small>{words.undo}</small>
          </Button>
          <Button class="tool" icon="save" onPress={save}>
            <small>{words.save}</small>
          </Button>
        </>
      )}
      <Button class="tool" icon="open" onPress={() => picker.current?.click()}>
        <small>{words.open}</small>
      </Button>
      <input type="file" hidden ref={picker} onChange={(event) => open(event.currentTarget)} />
      {playing && (
        <Button class="tool" icon="home" onPress={() => press(link, "new_game")}>
          <small>{words.newGame}</small>
        </Button>
      )}
      <Button class="tool" icon="help" pressed={helping} onPress={onHelp}>
        <small>{words.howToPlay}</small>
      </Button>
      <FullScreen />
    </div>
  );
}

function Clock({ link, clock }: BoardProps & { clock: ClockTime }) {
  const [seconds, setSeconds] = useState(clock.seconds);
  const drawnBefore = useRef(false);
  useEffect(() => {
    let zero = performance.now() - clock.seconds * 1000;
    setSeconds(clock.seconds);
    if (!clock.running) return;
    const timer = setInterval(() => setSeconds((performance.now() - zero) / 1000), 250);
    // After a page reload, the state holds the time of the last move.
    if (!drawnBefore.current) {
      link.ask<ClockTime>({ type: "clock" }, true).then((now) => {
        if (now) zero = performance.now() - now.seconds * 1000;
      });
    }
    return () => clearInterval(timer);
  }, [clock.seconds, clock.running]);
  useEffect(() => {
    drawnBefore.current = true;
  }, []);
  const time = words.time(clock.minutes ? Math.max(0, Math.ceil(clock.minutes * 60 - seconds)) : seconds);
  return (
    <Button
      class="tool clock"
      icon={clock.running ? "pause" : "clock"}
      label={words.pauseAt(time)}
      disabled={!clock.running}
      onPress={() => press(link, "pause")}
    >
      {time}
    </Button>
  );
}
