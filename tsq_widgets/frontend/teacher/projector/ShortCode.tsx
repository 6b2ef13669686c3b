import { say } from "../../shared/language/sentences";
import type { Invitation } from "../../shared/protocol";

export function ShortCode({ joining_page, code }: Invitation) {
  return (
    <p class="short-code">
      {say("No camera? Go to")} <b>{joining_page.replace(/^https:\/\//, "")}</b> {say("and type")}{" "}
      <b class="letters">{code}</b>
    </p>
  );
}
