// The language that this widget is shown in, as activities/core/reader.py describes it.

export const language = {
  code: "en",
  is_right_to_left: false,
  decimal_mark: ".",
  thousands_mark: ",",
  times: "×",
  divide: "÷",
  /** This says which form each count takes. */
  plurals: [] as number[],
  in_browsers: {} as Record<string, string[]>,
  /** This is the reader's. It differs from `code` while they look at the class's language. */
  own: "en",
  of_the_class: "en",
  of_the_browser: "en",
  names: {} as Record<string, string>,
};

let inUse = "";

export function takeUp(text: string | undefined): void {
  if (text && text !== inUse) Object.assign(language, JSON.parse(text));
  inUse = text ?? "";
}
