import { useRef, useState } from "preact/hooks";
import { say, sayAs } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";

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
      {qr ? (
        <img src={qr} alt={say("QR code of the link")} />
      ) : (
        <p>{say("This is too long for a QR code, so send the link.")}</p>
      )}
      <div class="row">
        <input type="text" readOnly dir="ltr" aria-label={say("Link for pupils")} value={link} ref={box} />
        <Button icon={copied === link ? "tick" : undefined} onPress={copy}>
          {sayAs("to the clipboard", "Copy")}
        </Button>
      </div>
    </div>
  );
}
