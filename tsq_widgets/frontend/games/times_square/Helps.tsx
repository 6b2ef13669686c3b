import { DieButton } from "../../shared/answer/Tray";
import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import type { HelpView, TableView } from "../../shared/protocol";
import { CardArt } from "./CardArt";
import { RealDice } from "./RealDice";
import type { Hands } from "./Street";
import type { Using } from "./useHelp";
import { words } from "./words";

export function HelpButton({ help, hands, hero }: { help: HelpView; hands: Hands; hero?: boolean }) {
  const looks = [
    hero ? "help hero" : "help",
    help.spent && "spent",
    hands.hintedHelp === help.id && "beckons",
  ];
  return (
    <Button
      class={looks.filter(Boolean).join(" ")}
      label={help.name}
      title={`${help.name}: ${help.does}`}
      pressed={hands.held === help.id}
      disabled={!hands.take || (help.spent && !hero)}
      onPress={() => hands.take?.(help)}
    >
      <CardArt id={help.id} />
      <small>{help.name}</small>
    </Button>
  );
}

/** Takes the place of the tray and the keys while an Item or a Hero is being used. */
export function HelpKeys({ game, using, realDice }: { game: TableView; using: Using; realDice: boolean }) {
  const { help, fitting } = using;
  const [first] = fitting;
  const face = game.dice.find((die) => die.id === using.dice[0])?.face ?? 0;
  const putBack = (
    <Button class="button" icon="close" onPress={using.putBack}>
      {say("Keep it")}
    </Button>
  );
  return (
    <>
      <div class="tray">
        {game.dice.map((die) => (
          <DieButton
            key={die.id}
            die={die}
            lit={using.dice.includes(die.id)}
            disabled={!using.isOpen(die.id)}
            onPress={() => using.pickDie(die.id)}
          />
        ))}
      </div>
      {first && help?.by_chance && realDice ? (
        <RealDice
          count={using.dice.length}
          onRoll={(faces) => first.kind === "item" && using.use({ ...first, faces })}
        >
          {putBack}
        </RealDice>
      ) : (
        <div class="keys using">
          <div class="row choices">
            {help?.calls.map((hero) => (
              <Button
                key={hero.id}
                class="help hero"
                label={say("Call the {hero}", { hero: hero.name })}
                onPress={() => using.call(hero.id)}
              >
                <CardArt id={hero.id} />
                <small>{hero.name}</small>
              </Button>
            ))}
            {fitting.map((use) => {
              const parts = using.splits && use.to ? words.split(face, use.to) : null;
              // 5 + 2 is the same split as 2 + 5.
              return parts && (use.to ?? 0) * 2 > face ? null : (
                <Button
                  key={use.to}
                  class="key go"
                  label={words.useTo(parts ?? use.to)}
                  onPress={() => using.use(use)}
                >
                  {parts ?? use.to ?? words.useTo(undefined)}
                </Button>
              );
            })}
          </div>
          <div class="row">{putBack}</div>
        </div>
      )}
    </>
  );
}
