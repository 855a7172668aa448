// Reads text aloud. Only the device's own voices are used, so nothing is sent anywhere.

import { voicesChanged } from "./game.js";

let voices;

const tongue = (locale) => locale.split(/[-_]/)[0].toLowerCase();
const listVoices = () => (globalThis.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);

function voiceFor(language) {
  if (!voices) {
    voices = listVoices();
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => {
      voices = listVoices();
      voicesChanged();
    });
  }
  const own = voices.filter((voice) => tongue(voice.lang) === tongue(language));
  return own.find((voice) => voice.default) ?? own.find((voice) => voice.lang === navigator.language) ?? own[0];
}

export const hasVoice = (language) => voiceFor(language) !== undefined;
export const hush = () => speechSynthesis.cancel();

export function speak(text, language) {
  const voice = voiceFor(language);
  hush();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
