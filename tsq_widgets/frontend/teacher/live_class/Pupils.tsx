import { useState } from "preact/hooks";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import type { SeatRow } from "../../shared/protocol";
import { Choose } from "./Choose";
import type { Link, Steering } from "./LiveClass";
import { SendTo } from "./SendTo";
import { words } from "./words";

export function Pupils(props: Steering) {
  const { state, open, link, askFirst } = props;
  const { seats } = open;
  const [ids, setIds] = useState<string[]>([]);
  const chosen = seats.filter((seat) => ids.includes(seat.id));
  const toggle = (id: string) => setIds(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
  const order: Link["act"] = (request) => link.act(request).then(() => setIds([]));
  const atTable = chosen.find((seat) => seat.at_table);
  const groups = [...new Set(seats.flatMap((seat) => seat.groups))].sort();
  const chooseGroup = (name: string) =>
    setIds(seats.filter((seat) => seat.groups.includes(name)).map((seat) => seat.id));
  return (
    <section aria-label={words.pupils}>
      <div class="row chosen">
        <h2>
          {words.joined(seats.filter((seat) => seat.here).length)}
          {words.stuckCount(seats.filter((seat) => seat.stuck?.tries).length)}
        </h2>
        {chosen.length === 0 ? (
          <>
            {groups.map((name) => (
              <Button key={name} onPress={() => chooseGroup(name)}>
                {words.choose(name)}
              </Button>
            ))}
            <p>{seats.length > 0 && words.howToChoose}</p>
          </>
        ) : (
          <>
            <p>{words.chosen(chosen.length)}</p>
            <SendTo {...props} chosen={chosen} order={order} />
            {chosen.length > 1 && !atTable && (
              <Choose
                label={words.layTable}
                options={state.games}
                onChoose={(scenario) => order({ type: "table", scenario, seats: chosen.map(({ id }) => id) })}
              />
            )}
            {atTable && (
              <Button
                onPress={() =>
                  askFirst(words.sureToEndTable, () => order({ type: "end_table", seat: atTable.id }))
                }
              >
                {words.endTable}
              </Button>
            )}
            <Button onPress={() => setIds([])}>{words.chooseNobody}</Button>
          </>
        )}
      </div>
      <ul class="seats">
        {seats.map((seat) => (
          <li key={seat.id}>
            <Button
              class={`pupil-card${seat.stuck ? " stuck" : ""}${seat.here ? "" : " away"}`}
              onPress={() => link.act({ type: "watch", seat: seat.id })}
            >
              <Card {...seat} />
            </Button>
            <label class="tick">
              <input
                type="checkbox"
                aria-label={words.choose(seat.name)}
                checked={ids.includes(seat.id)}
                onChange={() => toggle(seat.id)}
              />
            </label>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Card({ name, picture, here, doing, has_a_robot, hits, answers, latest, stuck }: SeatRow) {
  return (
    <>
      <ZombieArt strength={picture} />
      <span>
        <b>
          <bdi>{name}</bdi> {answers > 0 && <small>{words.score(hits, answers)}</small>}
        </b>{" "}
        <small>{here ? doing : words.away}</small> {has_a_robot && <small>{words.robotPlays}</small>}{" "}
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
