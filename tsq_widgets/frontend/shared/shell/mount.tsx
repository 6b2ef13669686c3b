import type { AnyWidget } from "@anywidget/types";
import { type ComponentType, createContext, render } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import "./effects";
import { guardFocus, guardKeys } from "./focus";
import { type Model, useTrait } from "./link";
import "../language/drawing";
import { ItsModel, tell } from "../language/Choosing";
import { keepFitting } from "../language/fitting";
import { language, takeUp } from "../language/language";
import { wantedLanguages } from "../language/wanted";
import { allowTranslation } from "./translation";

export const Dark = createContext(false);

/** Draws a component in a shadow root, where styles and keys neither leak in nor out. */
export function widget(App: ComponentType<{ model: Model }>, css: string): AnyWidget {
  return {
    render({ model, el }) {
      const host = el.appendChild(document.createElement("div"));
      guardKeys(host);
      const shadow = host.attachShadow({ mode: "open" });
      render(<Root {...{ App, model, css }} />, shadow);
      allowTranslation(shadow);
      return () => {
        render(null, shadow);
        host.remove();
      };
    },
  };
}

function Root({ App, model, css }: { App: ComponentType<{ model: Model }>; model: Model; css: string }) {
  takeUp(useTrait<string>(model, "_language")[0]);
  useEffect(() => {
    const wanted = wantedLanguages();
    const best = wanted.map((each) => each.replace(/[-_].*/, "")).find((each) => each in language.names);
    if (best && best !== language.of_the_browser) tell(model, { type: "language", wanted, by: "browser" });
  }, []);
  const root = useRef<HTMLDivElement>(null);
  const dark = useDark();
  useEffect(() => (root.current ? guardFocus(root.current) : undefined), []);
  const isEnglish = language.code === "en";
  useLayoutEffect(() => (root.current && !isEnglish ? keepFitting(root.current) : undefined), [isEnglish]);
  return (
    <Dark.Provider value={dark}>
      <style>{css}</style>
      <div
        class="root"
        data-theme={dark ? "dark" : "light"}
        tabIndex={-1}
        data-page={"tsqPage" in document.documentElement.dataset || undefined}
        lang={language.code}
        dir={language.is_right_to_left ? "rtl" : "ltr"}
        ref={root}
      >
        <ItsModel.Provider value={model}>
          <App model={model} />
        </ItsModel.Provider>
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
