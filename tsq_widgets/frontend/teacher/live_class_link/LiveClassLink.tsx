import { say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Frame } from "../../shared/parts/Frame";
import type { LiveClassLinkProtocol } from "../../shared/protocol";
import { type Model, useLink } from "../../shared/shell/link";
import { isLite, serverAddress } from "../../shared/shell/server";

export function LiveClassLink({ model }: { model: Model }) {
  const { state } = useLink<LiveClassLinkProtocol>(model);
  return (
    <Frame title={state.title}>
      <div class="street who for-teacher">
        <ZombieArt strength={64} />
        <p role="status">
          {say(
            "Pupils join by one link or QR code, with no account. You see them work, and there is nothing to hand in.",
          )}
        </p>
        {!isLite() && state.route && (
          <a class="button go large" href={serverAddress() + state.route} target="_blank" rel="noopener">
            {say("Go to the live class")}
          </a>
        )}
        <small>
          {say(
            "A live class needs a Jupyter server: Binder, a school's hub, or the command “{command}” on your own computer.",
            { command: "tsq class" },
          )}
        </small>
      </div>
    </Frame>
  );
}
