import { useState } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { FileButton } from "../../shared/parts/FileButton";
import { contentOf } from "../../shared/shell/files";
import type { TeachersProps } from "./KeepClass";

export function ClassList({ state, link }: TeachersProps) {
  const [text, setText] = useState("");
  const open = async ([file]: File[]) =>
    file && link.act({ type: "names", name: file.name }, [await contentOf(file)]);
  return (
    <>
      {state.school_class.on_binder && (
        <p class="query public">
          {say(
            "Binder is a public service, and asks that no personal data be put on it. Use nicknames here.",
          )}
        </p>
      )}
      <textarea
        aria-label={say("Paste names, one on each line")}
        placeholder={say("Paste names, one on each line")}
        dir={text ? "auto" : undefined}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button onPress={() => link.act({ type: "names", text })}>{say("Use these names")}</Button>
      <FileButton onFiles={open}>{say("Open a class list")}</FileButton>
    </>
  );
}
