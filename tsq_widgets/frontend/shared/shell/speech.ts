import { useEffect, useState } from "preact/hooks";
import { language } from "../language/language";
import { sayAs } from "../language/sentences";

const device: SpeechSynthesis | undefined = window.speechSynthesis;

/** A voice would read 7² as "seventy-two", and pass over − altogether. */
function inWords(text: string): string {
  const signs: Record<string, string> = {
    // Translators: A voice says this in place of the sign in 7².
    "²": sayAs("aloud", "squared"),
    // Translators: A voice says this in place of the sign in √9.
    "√": sayAs("aloud", "the square root of"),
    // Translators: A voice says this in place of the sign in 7 × 8.
    "×": sayAs("aloud", "times"),
    // Translators: A voice says this in place of the sign in 8 ÷ 2.
    "÷": sayAs("aloud", "divided by"),
    // Translators: A voice says this in place of the sign in 7 + 8.
    "+": sayAs("aloud", "plus"),
    // Translators: A voice says this in place of the sign in 8 − 7.
    "−": sayAs("aloud", "minus"),
    // Translators: A voice says this in place of the sign in 1 + 1 = 2.
    "=": sayAs("aloud", "equals"),
    // Translators: A voice says this in place of the sign in (1 + 2).
    "(": sayAs("aloud", "open bracket,"),
    // Translators: A voice says this in place of the sign in (1 + 2).
    ")": sayAs("aloud", ", close bracket"),
    // Translators: A voice says this in place of the sign in 2, 4, 6….
    "…": sayAs("aloud", "and so on"),
  };
  const what = sayAs("aloud", "what");
  const over = sayAs("aloud", "over");
  return (
    text
      // Translators: A voice says this for the end of 7 × 8 = ?
      .replace(/= \?/g, sayAs("aloud", "equals what?"))
      // French has a space before every question mark, so only one that is beside a sign is a gap.
      .replace(/(^|[(√]|[+−×÷=,.: ] )\?|( )\?(?= ?[+−×÷=²])/g, `$1$2${what}`)
      .replace(/(\d)\/(\d)/g, `$1 ${over} $2`)
      .replace(/./g, (sign) => (sign in signs ? ` ${signs[sign]} ` : sign))
      .replace(/\u2060|(\d)\u202f(?=\d)/g, "$1")
      .replace(/\s+/g, " ")
      .replace(/ ([,.?!:،؟])/g, "$1")
      .trim()
  );
}

function ofTheLanguage(voices: SpeechSynthesisVoice[]): SpeechSynthesisVoice[] {
  return voices.filter((voice) => voice.lang.split(/[-_]/)[0] === language.code);
}

/** A browser may list its voices late, or never. Until it does, it is taken to speak only English. */
export function useCanSpeak(): boolean {
  const [voices, setVoices] = useState(() => device?.getVoices());
  useEffect(() => {
    const look = () => setVoices(device?.getVoices());
    device?.addEventListener("voiceschanged", look);
    if (!voices?.length && device?.getVoices().length) look();
    return () => device?.removeEventListener("voiceschanged", look);
  }, []);
  return !!voices && (voices.length ? ofTheLanguage(voices).length > 0 : language.code === "en");
}

let last = "";

/** Pressed again while it speaks, it stops. The text must have been through `plainly`. */
export function speak(text: string): void {
  const stop = speechSynthesis.speaking && last === text;
  speechSynthesis.cancel();
  last = text;
  if (stop) return;
  const voices = ofTheLanguage(speechSynthesis.getVoices());
  // Some voices send the text to a server, so one on this machine is preferred.
  const worth = (each: SpeechSynthesisVoice) =>
    4 * +each.localService + 2 * +each.default + +(each.lang === navigator.language);
  const [voice = null] = voices.sort((a, b) => worth(b) - worth(a));
  const how = { lang: voice?.lang ?? language.code, voice, rate: 0.9 };
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(inWords(text)), how));
}
