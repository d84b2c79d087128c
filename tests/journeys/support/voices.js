// A stand-in for the browser's voices. It notes what is said, and by which voice.

/** Runs in the page. */
function standIn({ voices, areLate }) {
  const synthesis = new EventTarget();
  let listed = areLate ? [] : voices;
  window.said = [];
  window.sendVoices = () => {
    listed = voices;
    synthesis.dispatchEvent(new Event("voiceschanged"));
  };
  Object.assign(synthesis, {
    getVoices: () => listed,
    speak: ({ text, voice }) => window.said.push(`${voice.name}: ${text}`),
    cancel() {},
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}

export const localVoice = (lang) => ({ name: lang, lang, localService: true, default: false });
export const serverVoice = (lang) => ({ name: `server ${lang}`, lang, localService: false, default: true });

/** Call it before the page loads. Voices that `areLate` come with `sendVoices`. */
export const giveVoices = (page, voices, areLate = false) => page.addInitScript(standIn, { voices, areLate });
export const sendVoices = (page) => page.evaluate(() => window.sendVoices());

/** Such as `["fr-FR: école"]`. */
export const said = (page) => page.evaluate(() => window.said);
