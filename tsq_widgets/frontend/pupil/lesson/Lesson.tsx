import { useEffect, useRef } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Speak } from "../../shared/parts/Button";
import { Frame } from "../../shared/parts/Frame";
import { Icon } from "../../shared/parts/Icon";
import type { LessonOpeningProtocol } from "../../shared/protocol";
import { HandOver, Notices, Who } from "../../shared/record/Who";
import { type Model, useLink } from "../../shared/shell/link";

export function Lesson({ model }: { model: Model }) {
  const { state, link, silence } = useLink<LessonOpeningProtocol>(model);
  const top = useRef<HTMLDivElement>(null);
  // Running all cells leaves a notebook at its last one.
  useEffect(() => top.current?.scrollIntoView({ block: "nearest" }), []);
  const hello = say("Hello, {name}!", { name: state.desk.records[0]?.who?.pupil ?? "" });
  // Translators: Only the punctuation may need to change.
  const heading = state.goals.length > 0 && say("{heading}:", { heading: state.heading });
  return (
    <div ref={top}>
      <Frame title={state.title} tools={<HandOver {...{ state, link }} />}>
        <Who {...{ state, link, silence }}>
          <div class="street goals">
            <ZombieArt strength={state.mascot} />
            <div>
              <div class="row">
                <h2>
                  {hello} {heading}
                </h2>
                <Speak text={[hello, heading, ...state.goals]} />
              </div>
              <ul>
                {state.goals.map((goal) => (
                  <li key={goal}>
                    <Icon name="star" /> <span>{goal}</span>
                  </li>
                ))}
              </ul>
            </div>
          </div>
          <Notices notices={state.notices} />
        </Who>
      </Frame>
    </div>
  );
}
