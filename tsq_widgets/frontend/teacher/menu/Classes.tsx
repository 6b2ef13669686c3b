import { useEffect } from "preact/hooks";
import { Chip } from "../../shared/parts/form";
import { TextBox } from "../../shared/parts/TextBox";
import type { TeachersHomeProtocol, TeachersMenuView } from "../../shared/protocol";
import type { LinkTo } from "../../shared/shell/link";
import { store, stored } from "../../shared/shell/storage";
import { words } from "./words";

const NAMES = "classes";

/** A new Binder has no folders, so the browser remembers which classes it has a backup of. */
export function Classes({ state, link }: { state: TeachersMenuView; link: LinkTo<TeachersHomeProtocol> }) {
  const kept = state.desk.backs_up ? stored(NAMES).split("\n") : [];
  const names = [...new Set(["", ...state.classes, ...kept])];
  useEffect(() => {
    if (state.desk.backs_up && state.classes.length) store(NAMES, names.join("\n"));
  }, [names.join()]);
  const choose = (name: string) => link.act({ type: "class", name });
  return (
    <div class="row choices">
      {names.length > 1 &&
        names.map((name) => (
          <Chip key={name} on={name === state.chosen} onPress={() => choose(name)}>
            {name || words.firstClass}
          </Chip>
        ))}
      <TextBox label={words.newClass} go={words.addClass} most={30} onText={choose} />
    </div>
  );
}
