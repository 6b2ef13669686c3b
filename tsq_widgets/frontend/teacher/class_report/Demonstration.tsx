import { useState } from "preact/hooks";
import { say, withCommas } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button, Speak } from "../../shared/parts/Button";
import type { Demonstration as Shown } from "../../shared/protocol";

/** The class judges the claim first, and then sees why. */
export function Demonstration({ shown, onClose }: { shown: Shown; onClose(): void }) {
  const [told, setTold] = useState(false);
  const said = told ? shown.why : say("Is it right? How do you know?");
  return (
    <div class="street demonstration">
      <div class="row claim">
        <ZombieArt strength={30} />
        <p>
          <small>{say("This Zombie says:")}</small> <b class={told ? "wrong" : undefined}>{shown.claim}</b>
        </p>
      </div>
      <div class="row">
        <p role="status">{said}</p>
        <Speak text={[shown.claim, said]} />
      </div>
      {told && (
        <div class="row why">
          {shown.picture && <img src={shown.picture.address} alt={withCommas(shown.picture.facts)} />}
          <ol>
            {shown.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </div>
      )}
      <div class="row">
        <Button icon="back" onPress={onClose}>
          {say("Back to the report")}
        </Button>
        {!told && (
          <Button class="button go" icon="eye" onPress={() => setTold(true)} next>
            {say("Show me")}
          </Button>
        )}
      </div>
    </div>
  );
}
