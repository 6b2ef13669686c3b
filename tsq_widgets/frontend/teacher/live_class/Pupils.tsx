import { useState } from "preact/hooks";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import type { SeatRow } from "../../shared/protocol";
import { Choose } from "./Choose";
import { AreYouSure } from "./Doorstep";
import type { Link } from "./LiveClass";
import { words } from "./words";

export function Pupils({ seats, games, link }: { seats: SeatRow[]; games: [string, string][]; link: Link }) {
  const [ids, setIds] = useState<string[]>([]);
  const chosen = seats.filter((seat) => ids.includes(seat.id));
  const toggle = (id: string) => setIds(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
  const order: Link["act"] = (request) => link.act(request).then(() => setIds([]));
  const [first] = chosen;
  const [doubted, setDoubted] = useState<string | null>(null);
  const atTable = chosen.find((seat) => seat.at_table);
  return (
    <section aria-label={words.pupils}>
      <div class="row chosen">
        <h2>
          {words.joined(seats.filter((seat) => seat.here).length)}
          {words.stuckCount(seats.filter((seat) => seat.stuck?.tries).length)}
        </h2>
        <p>{first ? words.chosen(chosen.length) : seats.length > 0 && words.howToChoose}</p>
        {chosen.length > 1 && !atTable && (
          <Choose
            label={words.layTable}
            options={games}
            onChoose={(scenario) => order({ type: "table", scenario, seats: chosen.map((seat) => seat.id) })}
          />
        )}
        {atTable && (
          <Button onPress={() => order({ type: "end_table", seat: atTable.id })}>{words.endTable}</Button>
        )}
        {first && chosen.length === 1 && (
          <>
            <Button onPress={() => order({ type: "send_out", seat: first.id })}>{words.sendOut}</Button>
            <Button onPress={() => setDoubted(first.id)}>
              {first.listed ? words.notThem(first.name) : words.erase}
            </Button>
          </>
        )}
      </div>
      {first && chosen.length === 1 && first.id === doubted && (
        <AreYouSure
          question={(!first.listed
            ? words.sureToErase
            : first.is_new
              ? words.sureToFree
              : words.sureToClearPictures)(first.name)}
          onAnswer={(yes) => {
            setDoubted(null);
            if (yes)
              order(
                first.listed
                  ? { type: "impostor", seat: first.id }
                  : { type: "erase_strangers", ids: [first.id] },
              );
          }}
        />
      )}
      <div class="seats">
        {seats.map((seat) => (
          <Button
            key={seat.id}
            class={`pupil-card${seat.stuck ? " stuck" : ""}${seat.here ? "" : " away"}`}
            pressed={ids.includes(seat.id)}
            onPress={() => toggle(seat.id)}
            repeats
          >
            <Card {...seat} />
          </Button>
        ))}
      </div>
    </section>
  );
}

function Card({ name, picture, here, doing, hits, answers, latest, stuck }: SeatRow) {
  return (
    <>
      <ZombieArt strength={picture} />
      <span>
        <b>
          <bdi>{name}</bdi> {answers > 0 && <small>{words.score(hits, answers)}</small>}
        </b>{" "}
        <small>{here ? doing : words.away}</small>{" "}
        {latest && (
          <small>
            {words.statuses[latest.status]} <bdi>{latest.text}</bdi>
          </small>
        )}{" "}
        {stuck && (
          <strong>
            {words.stuck(words.minutes(stuck.seconds), stuck.tries)}{" "}
            {stuck.mistake && words.perhaps(stuck.mistake)}
          </strong>
        )}
      </span>
    </>
  );
}
