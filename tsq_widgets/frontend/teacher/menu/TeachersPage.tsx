import { useEffect } from "preact/hooks";
import { LanguageMenu } from "../../shared/language/Choosing";
import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { Frame } from "../../shared/parts/Frame";
import { Chip } from "../../shared/parts/form";
import type { TeachersHomeProtocol } from "../../shared/protocol";
import { HandOver, Who } from "../../shared/record/Who";
import { type Model, useLink } from "../../shared/shell/link";
import { ClassBar } from "../copies/ClassBar";
import { useKeeper } from "../copies/Keeper";
import { Classes } from "./Classes";
import { TileButton, useTrouble, Within } from "./Menu";

export function TeachersPage({ model }: { model: Model }) {
  const { state, link, silence } = useLink<TeachersHomeProtocol>(model);
  const trouble = useTrouble(state, silence);
  const keeper = useKeeper(state.copies, link);
  useEffect(() => keeper.tell(""), [state.inside?.name]);
  if (state.inside) {
    // The bar stays off the projector's lessons, unless the class has to be downloaded from there.
    const isStopped = !keeper.follower.isAnswering;
    return (
      <div class="frame inside">
        {!state.on_the_class && <Within inside={state.inside} link={link} />}
        {(state.on_the_class || isStopped) && (
          <ClassBar keeper={keeper}>
            {state.on_the_class && (
              <>
                <Button icon="home" onPress={() => link.act({ type: "go", tile: null })} next>
                  {say("Home")}
                </Button>
                <b>{state.inside.name}</b>
              </>
            )}
          </ClassBar>
        )}
        {trouble}
      </div>
    );
  }
  const allowed = state.desk.sound;
  return (
    <Frame
      title={state.title}
      tools={
        <>
          <HandOver {...{ state, link }} />
          <LanguageMenu by="teacher" />
        </>
      }
    >
      <Who {...{ state, link, silence }}>
        {trouble}
        <ClassBar keeper={keeper} />
        <div class="street shelves">
          {state.shelves.map(({ id, heading, tiles }) => (
            <section key={id} aria-label={heading}>
              <div class="row">
                <h2>{heading}</h2>
                {id === "class" && <Classes {...{ keeper, link }} />}
                {id === "tools" && (
                  <div class="row choices">
                    <Chip on={allowed} onPress={() => link.act({ type: "sound", allowed: !allowed })}>
                      {say("Pupils may have sound")}
                    </Chip>
                  </div>
                )}
              </div>
              <div class="tiles">
                {tiles.map((tile) => (
                  <TileButton
                    key={tile.id}
                    tile={tile}
                    onPress={() => link.act({ type: "go", tile: tile.id })}
                  />
                ))}
              </div>
            </section>
          ))}
        </div>
      </Who>
    </Frame>
  );
}
