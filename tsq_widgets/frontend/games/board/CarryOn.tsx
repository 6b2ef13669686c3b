import { plural, say, withCommas } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button, Speak } from "../../shared/parts/Button";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { carryOnAs } from "../../shared/record/Door";
import { Portrait } from "../../shared/record/Who";
import { downloadBackup, keyOf } from "./keptGames";
import type { ScreenProps } from "./state";

/** Offers an unfinished game that this browser has kept, before any screen that could replace it. */
export function CarryOn({ state, silence, backups }: ScreenProps) {
  const asking =
    state.feedback?.tone === "refusal"
      ? state.feedback
      : prompt(say("There is a game to finish. Carry on, or start a new one?"));
  const { message } = orSilence(silence, asking);
  return (
    <div class="street who">
      <ZombieArt strength={24} />
      <div class="row">
        <p role="status">{message}</p>
        <Speak text={[message]} />
      </div>
      {backups.offered.map((each) => (
        <fieldset key={keyOf(each)} class="row offer" aria-label={each.title ?? state.title}>
          <Button class="button go pupil" onPress={() => backups.carryOn(each)} next>
            <Portrait who={each.who} />
            <span>
              {carryOnAs(withCommas(each.players))}{" "}
              <small>
                {/* Translators: A move is one action in a game. */}
                {plural("{game}: {count} move so far", "{game}: {count} moves so far", each.history.length, {
                  game: each.title ?? state.title,
                })}
              </small>
            </span>
          </Button>
          <Button icon="save" onPress={() => downloadBackup(each)}>
            {/* Translators: This button saves the game as a file. Keep it very short. */}
            {say("Save")}
          </Button>
        </fieldset>
      ))}
      <Button icon="play" onPress={backups.startAfresh}>
        {say("Start a new game")}
      </Button>
    </div>
  );
}
