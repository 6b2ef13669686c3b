import type { ComponentChild } from "preact";
import { say } from "../../shared/language/sentences";
import type { Invitation } from "../../shared/protocol";

// These private characters keep two places in the sentence, in whatever order a language has them.
const [ADDRESS, CODE] = ["\ue010", "\ue011"];

export function ShortCode({ joining_page, code }: Invitation) {
  const bold: Record<string, ComponentChild> = {
    [ADDRESS]: <b dir="ltr">{joining_page.replace(/^https:\/\//, "")}</b>,
    [CODE]: (
      <b class="letters" dir="ltr">
        {code}
      </b>
    ),
  };
  // Translators: It is for a pupil who cannot scan the QR code. The address is a web page's.
  const sentence = say("No camera? Go to {address} and type {code}", { address: ADDRESS, code: CODE });
  return (
    <p class="short-code">
      {sentence.split(RegExp(`(${ADDRESS}|${CODE})`)).map((part) => bold[part] ?? part)}
    </p>
  );
}
