import { DieButton } from "../../shared/answer/Tray";
import { labelled, say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import type { HelpView, TableView } from "../../shared/protocol";
import { CardArt } from "./CardArt";
import { RealDice } from "./RealDice";
import type { Hands } from "./Street";
import type { Using } from "./useHelp";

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
      title={labelled(help.name, help.does)}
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
      {/* Translators: This button puts a card back without playing it. */}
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
                // Translators: {hero} is a Hero's name with no article, such as Pirate. Reword this if it would need one.
                label={say("Call the {hero}", { hero: hero.name })}
                onPress={() => using.call(hero.id)}
              >
                <CardArt id={hero.id} />
                <small>{hero.name}</small>
              </Button>
            ))}
            {fitting.map((use) => {
              const parts = using.splits && use.to ? `${use.to} + ${face - use.to}` : null;
              const to = parts ?? use.to;
              // Translators: This button changes a die to this number, or splits it, as in 2 + 5.
              const label = to ? say("Make it {number}", { number: to }) : say("Use it");
              // 5 + 2 is the same split as 2 + 5.
              return parts && (use.to ?? 0) * 2 > face ? null : (
                <Button key={use.to} class="key go" label={label} onPress={() => using.use(use)}>
                  {to ?? label}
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
