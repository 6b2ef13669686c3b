import type { ComponentProps } from "preact";
import { Line } from "../../shared/parts/form";

/** A line of a teacher's form, which needs no button to read it aloud. */
export function Field(props: ComponentProps<typeof Line>) {
  return <Line {...props} silent />;
}
