import { Button } from "../parts/Button";
import type { Backups } from "../shell/backup";
import { words } from "./words";

/** Offers the unfinished game that this browser has kept, if there is one. */
export function CarryOn({ backups }: { backups: Backups }) {
  const { earlier } = backups;
  return (
    earlier && (
      <Button class="button carry" onPress={() => backups.carryOn(earlier, words.backup)}>
        {words.carryOnAs(earlier.players)}
      </Button>
    )
  );
}
