import { plural, say, withCommas } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button, Speak } from "../../shared/parts/Button";
import { Icon } from "../../shared/parts/Icon";
import type { PartView } from "../../shared/protocol";

export function starsWon(won: number, all: number): string {
  return plural("{won} of {count} star", "{won} of {count} stars", all, { won });
}

/** Offers each times table, with the stars that the pupil has won in its puzzles. */
export function TablePicker({ state, onPick }: { state: PartView; onPick(table: number): void }) {
  return (
    <div class="street picker">
      <div class="row question">
        <p role="status">{say("Which times table will you learn?")}</p>
        <Speak text={[say("Which times table will you learn?")]} />
      </div>
      <div class="tables">
        {state.tables.map(({ table, stars, puzzles }) => (
          <Button
            key={table}
            class="table"
            label={withCommas([say("{table} times table", { table }), stars > 0 && starsWon(stars, puzzles)])}
            pressed={table === state.table}
            onPress={() => onPick(table)}
            next
          >
            <ZombieArt strength={table * table} />
            <b>{table}</b>
            {stars > 0 && (
              <small>
                <Icon name="star" /> {say("{at} of {of}", { at: stars, of: puzzles })}
              </small>
            )}
          </Button>
        ))}
      </div>
    </div>
  );
}
