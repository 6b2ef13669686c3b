import type { AnyWidget } from "@anywidget/types";
import { type ComponentChildren, type ComponentType, createContext, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { guardFocus, guardKeys } from "./focus";
import type { Model } from "./link";
import { allowTranslation } from "./translation";

export const Dark = createContext(false);

/** Draws a component in a shadow root, where styles and keys neither leak in nor out. */
export function widget(App: ComponentType<{ model: Model }>, css: string): AnyWidget {
  return {
    render({ model, el }) {
      const host = el.appendChild(document.createElement("div"));
      guardKeys(host);
      const shadow = host.attachShadow({ mode: "open" });
      render(
        <Root css={css}>
          <App model={model} />
        </Root>,
        shadow,
      );
      allowTranslation(shadow);
      return () => {
        render(null, shadow);
        host.remove();
      };
    },
  };
}

function Root({ css, children }: { css: string; children: ComponentChildren }) {
  const root = useRef<HTMLDivElement>(null);
  const dark = useDark();
  useEffect(() => (root.current ? guardFocus(root.current) : undefined), []);
  return (
    <Dark.Provider value={dark}>
      <style>{css}</style>
      <div
        class="root"
        data-theme={dark ? "dark" : "light"}
        tabIndex={-1}
        data-page={"tsqPage" in document.documentElement.dataset || undefined}
        lang="en"
        ref={root}
      >
        {children}
      </div>
    </Dark.Provider>
  );
}

function useDark(): boolean {
  const isDark = () =>
    document.body.dataset.jpThemeLight === "false" || document.body.matches(".theme-dark, .vscode-dark");
  const [dark, setDark] = useState(isDark);
  useEffect(() => {
    const observer = new MutationObserver(() => setDark(isDark()));
    observer.observe(document.body, { attributes: true });
    return () => observer.disconnect();
  }, []);
  return dark;
}
