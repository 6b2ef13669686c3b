// Keeps one of the class's tools in step with the class's folder.

import { useEffect } from "preact/hooks";
import { useEvery } from "../../shared/hooks/useEvery";
import { LanguageMenu } from "../../shared/language/Choosing";
import type { CopiesView, TeachersProtocol, TeachersView } from "../../shared/protocol";
import type { LinkTo } from "../../shared/shell/link";
import { ClassBar } from "../copies/ClassBar";
import { CLASS_CHANGED, TOOL_CHANGED, useKeeper } from "../copies/Keeper";
import type { CopiesLink } from "../copies/Server";

export interface TeachersProps {
  state: TeachersView;
  link: LinkTo<TeachersProtocol>;
}

const REFRESH_MS = 5000;

/** On the teacher's page, names have one place. A tool that is by itself in a notebook has to take them too. */
export function isAlone(state: TeachersView): boolean {
  return state.school_class.copies !== null;
}

/** A tool that is by itself in a notebook also gets the bar that the teacher's page has. */
export function KeepClass({ state, link, hidesNames }: TeachersProps & { hidesNames?: boolean }) {
  const refresh = () => link.ask({ type: "refresh" }, true);
  useEvery(REFRESH_MS, refresh);
  useEffect(() => {
    addEventListener(CLASS_CHANGED, refresh);
    return () => removeEventListener(CLASS_CHANGED, refresh);
  }, [link]);
  useEffect(() => void dispatchEvent(new Event(TOOL_CHANGED)), [state.revision]);
  const view = state.school_class.copies;
  return view && <OwnBar {...{ view, link, hidesNames }} />;
}

function OwnBar(props: { view: CopiesView; link: CopiesLink; hidesNames?: boolean }) {
  return (
    <ClassBar keeper={useKeeper(props.view, props.link)} hidesNames={props.hidesNames}>
      <LanguageMenu by="teacher" />
    </ClassBar>
  );
}
