import { language } from "../../shared/language/language";
import { levels } from "../../shared/language/names";
import { say, sayAs, withCommas } from "../../shared/language/sentences";
import type { ChooseSupport, RegisterProtocol, RegisterView, Support } from "../../shared/protocol";
import type { LinkTo } from "../../shared/shell/link";

type Part = ChooseSupport["part"];

/** Returns each part of a pupil's support, with its name and the name of each choice. */
function partsOf(state: RegisterView): [Part, string, Record<string, string>][] {
  // Translators: The blank is the name of a level, such as Tables.
  const games = state.levels.map((id) => [id, say("Games at {level}", { level: levels()[id]?.[0] ?? id })]);
  return [
    // Translators: Each stage of a pupil's practice is a street of the city.
    ["street", say("Street"), state.streets],
    ["level", say("Level of games"), Object.fromEntries(games)],
    [
      "time",
      say("Time"),
      { extra: say("Twice the time"), none: say("No clock"), usual: say("The usual time") },
    ],
    ["pictures", say("Pictures"), { true: say("Pictures always on"), false: say("Pictures after a miss") }],
    [
      "aloud",
      sayAs("reading aloud", "Reading"),
      { true: say("Read aloud by itself"), false: say("Read aloud when pressed") },
    ],
    ["language", say("Language"), language.names],
  ];
}

export function supportInWords(state: RegisterView, support: Support): string {
  return withCommas(partsOf(state).flatMap(([part, , choices]) => choices[String(support[part])] ?? []));
}

export function SupportForm(props: {
  state: RegisterView;
  link: LinkTo<RegisterProtocol>;
  support: Support;
  whose: { key: string } | { group: string };
}) {
  const { state, link, support, whose } = props;
  // Translators: The pupil chooses their own language.
  const unset = (part: Part) => (part === "language" ? say("Their own choice") : say("As usual"));
  const choose = (part: Part, text: string) => {
    const value = text === "true" || text === "false" ? text === "true" : text || null;
    link.act({ type: "support", ...whose, part, value });
  };
  return (
    <>
      {partsOf(state).map(([part, heading, choices]) => (
        <label key={part} class="support">
          <small>{heading}</small>
          <select
            name={part}
            value={String(support[part] ?? "")}
            onChange={({ currentTarget }) => choose(part, currentTarget.value)}
          >
            {Object.entries({ "": unset(part), ...choices }).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
      ))}
    </>
  );
}
