import { say } from "../../shared/language/sentences";
import { Chip } from "../../shared/parts/form";
import { TextBox } from "../../shared/parts/TextBox";
import type { TeachersHomeProtocol } from "../../shared/protocol";
import type { LinkTo } from "../../shared/shell/link";
import type { Keeper } from "../copies/Keeper";

/** Chooses between the server's classes, and any that only this browser has. */
export function Classes({ keeper, link }: { keeper: Keeper; link: LinkTo<TeachersHomeProtocol> }) {
  const { classes, chosen } = keeper.view;
  // Until the chosen class is set up, the bar offers these.
  const absent = keeper.chosen?.is_set_up ? keeper.absent : [];
  const choose = (name: string) => link.act({ type: "class", name });
  return (
    <div class="row choices">
      {classes.length + absent.length > 1 &&
        classes.map(({ place, label }) => (
          <Chip key={place} on={place === chosen} onPress={() => choose(label)}>
            <bdi>{label}</bdi>
          </Chip>
        ))}
      {absent.map((kept, at) => (
        <Chip key={at} on={false} onPress={() => keeper.carryOn(kept)}>
          <bdi>{kept.name || say("A class in this browser")}</bdi>
        </Chip>
      ))}
      {/* Translators: The name of a new class is typed in this box. */}
      <TextBox label={say("Another class")} go={say("Add class")} onText={choose} />
    </div>
  );
}
