// The wasm's files, by the names that the build gives them.

/** Each part's name, by something that it holds. */
export const PARTS = {
  hangman: "hangman",
  highLow: "high_low",
  rps: "rps",
  /** Hangman from a link: a challenge, or a word set. */
  links: "links",
  /** Also the daily's page and the settings. */
  endings: "endings",
  /** Word sets, the statistics, the atlas, lessons, two players and teams. */
  activities: "activities",
};

/** @type {(part: string) => string} */
export const fileOfPart = (part) => `split_${part}.wasm`;
