import { say } from "../language/sentences";
import { words } from "../words";

export const canSpeak = "speechSynthesis" in window;

/** A voice would read 7² as "seventy-two", and pass over − altogether. */
function inWords(text: string): string {
  const signs = new RegExp(`[${Object.keys(words.spoken).join("")}]`, "g");
  return text
    .replace(/= \?/g, say("equals what?"))
    .replace(/(^|[\s(√])\?/g, `$1${say("what")}`)
    .replace(/(\d)\/(\d)/g, `$1 ${say("over")} $2`)
    .replace(signs, (sign) => ` ${words.spoken[sign]} `)
    .replace(/\s+/g, " ")
    .replace(/ ([,.?!:])/g, "$1")
    .trim();
}

let last = "";

// A browser may list its voices only some time after it is first asked.
if (canSpeak) speechSynthesis.getVoices();

/** Pressed again while it speaks, it stops. */
export function speak(text: string): void {
  const stop = speechSynthesis.speaking && last === text;
  speechSynthesis.cancel();
  last = text;
  if (stop) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(inWords(text)), { lang: "en", rate: 0.9 });
  // Some voices send the text to a server, so one on this machine is preferred.
  const local = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith("en"));
  const voice =
    local.find((each) => each.default) ?? local.find((each) => each.lang === navigator.language) ?? local[0];
  if (voice) utterance.voice = voice;
  speechSynthesis.speak(utterance);
}
