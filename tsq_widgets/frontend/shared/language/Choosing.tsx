// The menu of languages, and the button that shows a screen in the class's language.

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Icon } from "../parts/Icon";
import type { Model } from "../shell/link";
import { store } from "../shell/storage";
import { language } from "./language";
import { say } from "./sentences";
import { TEACHERS_LANGUAGE } from "./wanted";

export const ItsModel = createContext<Model | null>(null);

export function tell(model: Model | null, request: object): void {
  try {
    model?.send(JSON.stringify({ id: `language-${Math.random()}`, revision: 0, request }));
  } catch {
    // There is no kernel to tell, so the widget stays as it is.
  }
}

export function LanguageMenu({ by, children }: { by: "pupil" | "teacher"; children?: ComponentChildren }) {
  const model = useContext(ItsModel);
  const choose = (code: string) => {
    if (by === "teacher") store(TEACHERS_LANGUAGE, code);
    tell(model, { type: "language", wanted: [code], by });
  };
  return (
    <label class="tool language" title={say("Language")}>
      <Icon name="globe" />
      {children}
      <select
        aria-label={say("Language")}
        value={language.own}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {Object.entries(language.names).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** It is there only for a pupil whose language is not the class's. */
export function OtherLanguage() {
  const model = useContext(ItsModel);
  const { code, own, of_the_class, names } = language;
  const other = code === own ? of_the_class : own;
  return own === of_the_class ? null : (
    <button
      type="button"
      class="tool other-language"
      lang={other}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => tell(model, { type: "class_language", on: code === own })}
    >
      <Icon name="swap" />
      <small>{names[other]}</small>
    </button>
  );
}
