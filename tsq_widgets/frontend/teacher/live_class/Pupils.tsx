import { useState } from "preact/hooks";
import { say } from "../../shared/language/sentences";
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
    <section aria-label={say("Pupils")}>
      <div class="row chosen">
        <h2>
          {words.joined(seats.filter((seat) => seat.here).length)}
          {words.stuckCount(seats.filter((seat) => seat.stuck?.tries).length)}
        </h2>
        {chosen.length === 0 ? (
          <>
            {groups.map((name) => (
              <Button key={name} onPress={() => chooseGroup(name)}>
                {say("Choose {name}", { name })}
              </Button>
            ))}
            <p>
              {seats.length > 0 &&
                say("Press a pupil to see their screen. Tick pupils to send them somewhere together.")}
            </p>
          </>
        ) : (
          <>
            <p>{say("{pupils} chosen", { pupils: chosen.length })}</p>
            <SendTo {...props} chosen={chosen} order={order} />
            {chosen.length > 1 && !atTable && (
              <Choose
                label={say("Put at a table for…")}
                options={state.games}
                onChoose={(scenario) => order({ type: "table", scenario, seats: chosen.map(({ id }) => id) })}
              />
            )}
            {atTable && (
              <Button
                onPress={() =>
                  askFirst(say("End their table? Its game is lost, and its answers are kept."), () =>
                    order({ type: "end_table", seat: atTable.id }),
                  )
                }
              >
                {say("End their table")}
              </Button>
            )}
            <Button onPress={() => setIds([])}>{say("Choose nobody")}</Button>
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
                aria-label={say("Choose {name}", { name: seat.name })}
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
          <bdi>{name}</bdi> {answers > 0 && <small>{say("{hits} of {answers}", { hits, answers })}</small>}
        </b>{" "}
        <small>{here ? doing : say("Not connected")}</small>{" "}
        {has_a_robot && <small>{say("A robot has their seat")}</small>}{" "}
        {latest && (
          <small>
            {words.statuses[latest.status]} <bdi>{latest.text}</bdi>
          </small>
        )}{" "}
        {stuck && (
          <strong>
            {words.stuck(words.minutes(stuck.seconds), stuck.tries)}{" "}
            {stuck.mistake && say("Perhaps: {mistake}.", { mistake: stuck.mistake })}
          </strong>
        )}
      </span>
    </>
  );
}
