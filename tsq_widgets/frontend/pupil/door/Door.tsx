import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { seat } from "../../hosts/live_page/seat";
import { ZombieArt } from "../../shared/parts/art";
import { Button, Speak } from "../../shared/parts/Button";
import { Confetti } from "../../shared/parts/Confetti";
import { Frame } from "../../shared/parts/Frame";
import { Horde } from "../../shared/parts/Horde";
import type { DoorProtocol, DoorView } from "../../shared/protocol";
import { Nickname } from "../../shared/record/Who";
import { type LinkTo, type Model, useLink } from "../../shared/shell/link";
import { TileArt } from "../../teacher/menu/Menu";
import { words } from "./words";

interface Props {
  state: DoorView;
  link: LinkTo<DoorProtocol>;
}

export function Door({ model }: { model: Model }) {
  const { state, link } = useLink<DoorProtocol>(model);
  useLayoutEffect(() => {
    seat.handle = state.handle;
  }, [state.handle]);
  if (state.step === "in") return <InClass state={state} />;
  const back = (
    <Button icon="back" onPress={() => link.act({ type: "pick", handle: null })}>
      {words.back}
    </Button>
  );
  return (
    <Frame title={state.title}>
      {state.step === "name" ? (
        <Names {...{ state, link }} />
      ) : state.step === "waiting" ? (
        <Asking state={state} question={words.waiting(state.name)}>
          {back}
        </Asking>
      ) : (
        <Secret key={state.step} {...{ state, link }}>
          {back}
        </Secret>
      )}
    </Frame>
  );
}

function Asking(props: { state: DoorView; question: string; children?: ComponentChildren }) {
  const told = props.state.feedback?.message;
  return (
    <div class="street who door">
      <ZombieArt strength={8} />
      <div class="row">
        <p role="status">
          {told && <span class="warning">{told}</span>} {props.question}
        </p>
        <Speak text={[told, props.question]} />
      </div>
      {props.children}
    </div>
  );
}

function Names({ state, link }: Props) {
  return (
    <Asking state={state} question={state.names.length ? words.findName : words.pickNickname}>
      <div class="row names">
        {state.names.map(([handle, name]) => (
          <Button key={handle} class="button" onPress={() => link.act({ type: "pick", handle })}>
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      <div class="row">
        <Nickname go={words.go} onName={(name) => link.act({ type: "name", name })} />
      </div>
      {state.names.length > 0 && <small>{words.pickNickname}</small>}
    </Asking>
  );
}

function Secret({ state, link, children }: Props & { children: ComponentChildren }) {
  const [picked, setPicked] = useState<string[]>([]);
  const isNew = state.step === "new-secret";
  const give = ([first = "", second = ""]: string[]) =>
    link.act({ type: "pictures", pictures: [first, second] });
  const pick = async (picture: string) => {
    const both = [...picked, picture];
    setPicked(both);
    if (both.length < 2 || isNew) return;
    await give(both);
    setPicked([]);
  };
  return (
    <Asking state={state} question={(isNew ? words.newSecret : words.secret)(state.name)}>
      <div class="row slots">
        {[0, 1].map((at) => (
          <span key={at}>{picked[at] ? isNew ? <TileArt art={picked[at]} /> : "★" : "?"}</span>
        ))}
      </div>
      {picked.length < 2 || !isNew ? (
        <div class="pictures">
          {state.pictures.map((picture) => (
            <Button
              key={picture}
              label={words.pictures[picture]}
              disabled={picked.length > 1}
              onPress={() => pick(picture)}
              repeats
              next
            >
              <TileArt art={picture} />
            </Button>
          ))}
        </div>
      ) : (
        <div class="row">
          <Button icon="undo" onPress={() => setPicked([])}>
            {words.again}
          </Button>
          <Button class="button go large" icon="tick" onPress={() => give(picked)} next>
            {words.remember}
          </Button>
        </div>
      )}
      <div class="row">
        {children}
        {!isNew && <Button onPress={() => link.act({ type: "ask_to_join" })}>{words.forgot}</Button>}
      </div>
    </Asking>
  );
}

function InClass({ state }: { state: DoorView }) {
  const { paused, horde } = state;
  const won = !!horde && horde.hits === horde.size;
  // A widget that fills the screen would hide this.
  useEffect(() => {
    if ((paused || won) && document.fullscreenElement) document.exitFullscreen();
  }, [paused, won]);
  if (paused) {
    return (
      <div class="frame">
        <Asking state={state} question={words.paused} />
      </div>
    );
  }
  if (!horde) return null;
  return (
    <div class="frame">
      {won ? (
        <div class="street who door">
          <Confetti />
          <p role="alert">{words.won}</p>
          <Horde horde={horde} most={24} />
        </div>
      ) : (
        <label class="row banner">
          <b>{words.horde(horde.size - horde.hits)}</b> <progress value={horde.hits} max={horde.size} />
        </label>
      )}
    </div>
  );
}
