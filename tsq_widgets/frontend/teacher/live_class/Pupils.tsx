import { useState } from "preact/hooks";
import { plural, say, withCommas } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import type { SeatRow } from "../../shared/protocol";
import { Choose } from "./Choose";
import type { Link, Steering } from "./LiveClass";
import { SendTo } from "./SendTo";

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
        <h2>{headcount(seats)}</h2>
        {chosen.length === 0 ? (
          <>
            {groups.map((name) => (
              <Button key={name} onPress={() => chooseGroup(name)}>
                {/* Translators: The blank is the name of a pupil or of a group. */}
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
            {/* Translators: This many pupils are ticked. */}
            <p>{plural("{count} chosen", "{count} chosen", chosen.length)}</p>
            <SendTo {...props} chosen={chosen} order={order} />
            {chosen.length > 1 && !atTable && (
              <Choose
                // Translators: It heads a menu of games, which the chosen pupils play together.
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
                {/* Translators: A table is a game that several pupils play together. */}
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
          {/* Translators: This is the right answers out of all the answers. */}
          <bdi>{name}</bdi> {answers > 0 && <small>{say("{hits} of {answers}", { hits, answers })}</small>}
        </b>{" "}
        <small>{here ? doing : say("Not connected")}</small>{" "}
        {has_a_robot && <small>{say("A robot has their seat")}</small>}{" "}
        {latest && (
          <small>
            {statusNames()[latest.status]} <bdi>{latest.text}</bdi>
          </small>
        )}{" "}
        {stuck && (
          <strong>
            {aboutBeingStuck(stuck.seconds, stuck.tries)}{" "}
            {/* Translators: The blank names the mistake that a pupil may be making. */}
            {stuck.mistake && say("Perhaps: {mistake}.", { mistake: stuck.mistake })}
          </strong>
        )}
      </span>
    </>
  );
}

function headcount(seats: SeatRow[]): string {
  const here = plural("{count} pupil here", "{count} pupils here", seats.filter((seat) => seat.here).length);
  const stuck = seats.filter((seat) => seat.stuck?.tries).length;
  // Translators: This many pupils cannot get on. It follows "12 pupils here" and a comma.
  return stuck ? withCommas([here, plural("{count} stuck", "{count} stuck", stuck)]) : here;
}

function statusNames() {
  return {
    hit: "✓",
    // Translators: A pupil's wrong answer follows.
    miss: say("Missed:"),
    // Translators: A pupil's answer that breaks the game's rules follows.
    illegal: say("Not allowed:"),
    // Translators: A pupil's answer that the computer could not understand follows.
    unreadable: say("Not read:"),
  };
}

function aboutBeingStuck(seconds: number, tries: number): string {
  const duration =
    seconds < 60
      ? // Translators: It fills the blank in "Stuck {duration}" and "No move {duration}".
        say("for under a minute")
      : plural("for {count} minute", "for {count} minutes", Math.floor(seconds / 60));
  return tries
    ? // Translators: It is about a pupil. The blank is such as "for 3 minutes".
      plural("Stuck {duration}, after {count} try.", "Stuck {duration}, after {count} tries.", tries, {
        duration,
      })
    : // Translators: A pupil has done nothing. The blank is such as "for 3 minutes".
      say("No move {duration}.", { duration });
}
