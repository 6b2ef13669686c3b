import type { Invitation } from "../../shared/protocol";
import { words } from "./words";

export function ShortCode({ joining_page, code }: Invitation) {
  return (
    <p class="short-code">
      {words.noCamera} <b>{joining_page.replace(/^https:\/\//, "")}</b> {words.andType}{" "}
      <b class="letters">{code}</b>
    </p>
  );
}
