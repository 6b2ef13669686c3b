import { useState } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import type { LinkWork, UnsureMatch } from "../../shared/protocol";

/** A pupil's picture, at the size of a line of text. */
export function Picture({ strength }: { strength?: number | null }) {
  return strength ? (
    <span class="pupils-picture">
      <ZombieArt {...{ strength }} />
    </span>
  ) : null;
}

/** Asks whose work something is. One tap answers it. */
export function WhoseWork({ query, onLink }: { query: UnsureMatch; onLink(link: LinkWork): void }) {
  const [all, setAll] = useState(false);
  const { pupil_id, pictures = {} } = query;
  const shown = all ? query.answers : query.answers.slice(0, query.likely);
  return (
    <fieldset class="row query" aria-label={query.text}>
      <Picture strength={pictures[pupil_id]} />
      <b aria-hidden="true">{query.text}</b>
      {shown.map(([text, target]) => (
        <Button key={target} class="chip" onPress={() => onLink({ type: "link", pupil_id, target })}>
          {target !== pupil_id && <Picture strength={pictures[target]} />}
          <bdi>{text}</bdi>
        </Button>
      ))}
      {shown.length < query.answers.length && (
        <Button class="chip" onPress={() => setAll(true)}>
          {say("Someone else on the list…")}
        </Button>
      )}
    </fieldset>
  );
}
