// Keeps a teacher's page in step with the class's folder, and with the browser's backup of the class.

import { useEffect, useRef, useState } from "preact/hooks";
import { useEvery } from "../../shared/hooks/useEvery";
import { Button } from "../../shared/parts/Button";
import { Chip } from "../../shared/parts/form";
import type { TeachersProtocol, TeachersView } from "../../shared/protocol";
import { asUpload, download } from "../../shared/shell/files";
import type { LinkTo } from "../../shared/shell/link";
import { forget, store, stored } from "../../shared/shell/storage";
import { words } from "./words";

export interface TeachersProps {
  state: TeachersView;
  link: LinkTo<TeachersProtocol>;
}

const REFRESH_MS = 5000;

export function KeepClass({ state, link }: TeachersProps) {
  const key = state.school_class.backup_key;
  const [copyKey, optOutKey] = [`class/${key}`, `no-class/${key}`];
  const [wanted, setWanted] = useState(() => !stored(optOutKey));
  const [trouble, setTrouble] = useState("");
  const merged = useRef("");
  useEvery(REFRESH_MS, () => link.ask({ type: "refresh" }, true));
  useEffect(() => {
    if (!key || stored(optOutKey)) return setTrouble("");
    let overtaken = false;
    const backUp = async () => {
      // Another page may have added to the copy, so it is merged and never just written over.
      const copy = stored(copyKey);
      const both = await link.ask({ type: "backup" }, true, asUpload(copy === merged.current ? "" : copy));
      if (overtaken || both === null) return;
      if (stored(copyKey) !== copy) return backUp();
      if (both === "") return setTrouble(words.copyUnreadable);
      const kept = store(copyKey, both);
      merged.current = kept ? both : copy;
      setTrouble(kept ? "" : words.copyFailed);
    };
    backUp();
    return () => {
      overtaken = true;
    };
  }, [state.revision, wanted]);
  const toggle = () => {
    forget(wanted ? copyKey : optOutKey);
    if (wanted) store(optOutKey, "true");
    setWanted(!wanted);
  };
  const save = async () => {
    const file = await link.ask({ type: "download" });
    if (file) download(file.name, file.text);
  };
  return (
    <div class="row">
      <Button icon="save" onPress={save}>
        {words.downloadClass}
      </Button>
      {key && (
        <Chip on={wanted} onPress={toggle}>
          {words.keepCopy}
        </Chip>
      )}
      {trouble ? (
        <p role="alert" class="said refusal">
          {trouble}
        </p>
      ) : (
        <small>{words.keeping}</small>
      )}
    </div>
  );
}
