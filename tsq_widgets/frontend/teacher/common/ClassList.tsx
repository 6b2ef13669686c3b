import { useState } from "preact/hooks";
import { Button } from "../../shared/parts/Button";
import { FileButton } from "../../shared/parts/FileButton";
import { contentOf } from "../../shared/shell/files";
import type { TeachersProps } from "./KeepClass";
import { words } from "./words";

export function ClassList({ state, link }: TeachersProps) {
  const [text, setText] = useState("");
  const open = async ([file]: File[]) =>
    file && link.act({ type: "names", name: file.name }, [await contentOf(file)]);
  return (
    <>
      {state.school_class.on_binder && <p class="query public">{words.onBinder}</p>}
      <textarea
        aria-label={words.names}
        placeholder={words.names}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button onPress={() => link.act({ type: "names", text })}>{words.useNames}</Button>
      <FileButton onFiles={open}>{words.openList}</FileButton>
    </>
  );
}
