import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

export function FileButton(props: {
  class?: string;
  many?: boolean;
  onFiles(files: File[]): Promise<void>;
  children: ComponentChildren;
}) {
  const picker = useRef<HTMLInputElement>(null);
  const chosen = async (input: HTMLInputElement) => {
    if (input.files?.length) await props.onFiles([...input.files]);
    input.value = "";
  };
  return (
    <>
      <Button class={props.class} icon="open" onPress={() => picker.current?.click()}>
        {props.children}
      </Button>
      <input
        type="file"
        hidden
        multiple={props.many}
        ref={picker}
        onChange={(event) => chosen(event.currentTarget)}
      />
    </>
  );
}
