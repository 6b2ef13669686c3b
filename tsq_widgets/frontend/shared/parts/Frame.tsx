import type { ComponentChildren } from "preact";
import { FullScreen } from "./Button";

export function Frame({
  title,
  tools,
  children,
}: {
  title: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class="frame">
      <div class="bar">
        <p class="title">{title}</p>
        {tools}
        <FullScreen />
      </div>
      {children}
    </div>
  );
}
