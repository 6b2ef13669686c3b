import { useEvery } from "../../shared/hooks/useEvery";
import { plural, say } from "../../shared/language/sentences";
import { PersonArt, ZombieArt } from "../../shared/parts/art";
import { Frame } from "../../shared/parts/Frame";
import type { Face, ProjectorProtocol, ProjectorView } from "../../shared/protocol";
import { type Model, useLink } from "../../shared/shell/link";
import { Exercise, isUnbeaten } from "./Exercise";
import { ShortCode } from "./ShortCode";

const LOOK_MS = 500;
const MOST_FACES = 60;

export function Projector({ model }: { model: Model }) {
  const { state, link } = useLink<ProjectorProtocol>(model);
  useEvery(LOOK_MS, () => link.ask({ type: "refresh" }, true));
  const { exercise } = state;
  // Stopping everyone's games needs a question first, and the teacher's own page asks it.
  const onFinish = isUnbeaten(exercise) ? null : () => link.act({ type: "end_exercise" });
  return (
    <Frame title={state.title}>
      {exercise && !state.invitation ? (
        <Exercise shown={exercise} act={(request) => link.act(request)} onFinish={onFinish} />
      ) : (
        <Gathering {...state} />
      )}
    </Frame>
  );
}

function Gathering({ is_open, invitation, paused, faces, hits }: ProjectorView) {
  const heading = invitation
    ? say("Join the class")
    : paused
      ? say("Eyes on your teacher!")
      : hits
        ? plural("{count} right answer together!", "{count} right answers together!", hits)
        : say("Let's save the city!");
  return (
    <section class="street stage" aria-label={say("Everyone")}>
      <h2 aria-live="polite">{is_open ? heading : say("The class is not open yet.")}</h2>
      <div class="beside">
        {invitation?.qr && <img class="qr" src={invitation.qr} alt={say("The link as a QR code")} />}
        {faces.length > 0 ? (
          <Faces faces={faces.slice(0, MOST_FACES)} narrow={!!invitation} />
        ) : (
          <ZombieArt strength={64} />
        )}
      </div>
      {invitation && <ShortCode {...invitation} />}
      {is_open && <p>{plural("{count} pupil here", "{count} pupils here", faces.length)}</p>}
    </section>
  );
}

function Faces({ faces, narrow }: { faces: Face[]; narrow: boolean }) {
  const across = Math.max(6, Math.ceil(Math.sqrt(faces.length * (narrow ? 2.1 : 3.3))));
  return (
    <ul class="faces" style={`--across:${across}`}>
      {faces.map(({ picture, name }, at) => (
        <li key={at}>
          <PersonArt strength={picture} />
          {name && <bdi class="name">{name}</bdi>}
        </li>
      ))}
    </ul>
  );
}
