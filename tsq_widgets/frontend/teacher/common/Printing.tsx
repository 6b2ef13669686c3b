import { useState } from "preact/hooks";
import { Button } from "../../shared/parts/Button";
import { Chip, Line } from "../../shared/parts/form";
import type { Printing as Progress } from "../../shared/protocol";
import { downloadBinary } from "../../shared/shell/files";
import type { TeachersProps } from "./KeepClass";
import { words } from "./words";

/** A button for each kind of PDF, and a bar that shows how far one has got. */
export function Printing<Kind extends string>(props: {
  link: TeachersProps["link"];
  kinds: Record<Kind, string>;
  start(kind: Kind, paper: string): Promise<Progress | null>;
}) {
  const [paper, setPaper] = useState("a4");
  const [job, setJob] = useState<Progress | null>(null);
  const [notice, setNotice] = useState("");
  const print = async (kind: Kind) => {
    setJob({ done: 0, about: 1, file: null });
    let now = await props.start(kind, paper);
    while (now && !now.file) {
      setJob(now);
      now = await props.link.ask({ type: "print_more" }, true);
    }
    if (now?.file) downloadBinary(now.file);
    setNotice(now?.file?.notice ?? "");
    setJob(null);
  };
  return (
    <Line name={words.print}>
      {Object.entries(words.papers).map(([id, name]) => (
        <Chip key={id} on={paper === id} onPress={() => setPaper(id)}>
          {name}
        </Chip>
      ))}
      {(Object.keys(props.kinds) as Kind[]).map((kind) => (
        <Button key={kind} icon="save" disabled={!!job} onPress={() => print(kind)}>
          {props.kinds[kind]}
        </Button>
      ))}
      {job && <progress aria-label={words.making} value={job.done} max={job.about + 1} />}
      {notice && (
        <p role="alert" class="said refusal">
          {notice}
        </p>
      )}
    </Line>
  );
}
