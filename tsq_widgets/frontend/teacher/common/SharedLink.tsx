import { useRef, useState } from "preact/hooks";
import { Button } from "../../shared/parts/Button";
import { words } from "./words";

export function SharedLink({ link, qr }: { link: string; qr: string | null }) {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const copy = async () => {
    box.current?.select();
    // A page on plain http has no clipboard, and there the link is left selected.
    await navigator.clipboard?.writeText(link).then(() => setCopied(link), String);
  };
  return (
    <div class="shared">
      {qr ? <img src={qr} alt={words.qr} /> : <p>{words.noQr}</p>}
      <div class="row">
        <input type="text" readOnly aria-label={words.link} value={link} ref={box} />
        <Button icon={copied === link ? "tick" : undefined} onPress={copy}>
          {words.copyLink}
        </Button>
      </div>
    </div>
  );
}
