import { say } from "../../shared/language/sentences";
import type { ChooseSupport, RegisterProtocol, RegisterView, Support } from "../../shared/protocol";
import type { LinkTo } from "../../shared/shell/link";
import { words } from "./words";

type Part = ChooseSupport["part"];

/** Returns the name of each choice, for each part of a pupil's support. */
function choicesIn({ streets, levels }: RegisterView): [Part, Record<string, string>][] {
  const named = levels.map((level) => [
    level,
    say("Games at {level}", { level: words.levels[level]?.[0] ?? level }),
  ]);
  return [
    ["street", streets],
    ["level", Object.fromEntries(named)],
    ["time", words.times],
    ["pictures", words.pictures],
    ["aloud", words.aloud],
  ];
}

export function supportInWords(state: RegisterView, support: Support): string {
  return choicesIn(state)
    .flatMap(([part, choices]) => choices[String(support[part])] ?? [])
    .join(", ");
}

export function SupportForm(props: {
  state: RegisterView;
  link: LinkTo<RegisterProtocol>;
  support: Support;
  whose: { key: string } | { group: string };
}) {
  const { state, link, support, whose } = props;
  const choose = (part: Part, text: string) => {
    const value = text === "true" || text === "false" ? text === "true" : text || null;
    link.act({ type: "support", ...whose, part, value });
  };
  return (
    <>
      {choicesIn(state).map(([part, choices]) => (
        <label key={part} class="support">
          <small>{words.support[part]}</small>
          <select
            name={part}
            value={String(support[part] ?? "")}
            onChange={({ currentTarget }) => choose(part, currentTarget.value)}
          >
            {Object.entries({ "": say("As usual"), ...choices }).map(([value, name]) => (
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
