// Prints locales/en/starters.tsv: the sets that the shelf opens with. Each word is the name that
// CLDR gives its picture.

import { stdout } from "node:process";
import { emojiNames } from "./sources.js";

/** Pictures that a young child knows, and whose names are short. */
const SETS = {
  Animals: "🐈🐕🐖🐄🐎🐐🦊🐻🦁🐅🦓🐒🐁🐇🐸🐟🦆🦉🦇🐜🦀🐌🐍🐋🐪",
  Food: "🥚🍞🍈🍕🍌🍐🍋🍑🍇🍒🍉🍓🍍🥭🥥🥕🍅🥔🧅🥦🥜🍪🥪🍩🧁",
  Things: "🛏🚪🔑🔔🥁🎈🪁🚌🚲🚀🚜⛺🧦👗👑💍🥄🧹🪑✏✂🔨🧼🪜🎸",
};

const lines = [["set", "picture", "word"]];
for (const [title, pictures] of Object.entries(SETS)) {
  for (const picture of pictures) {
    // Without this mark, a few would be drawn as plain symbols.
    const mark = /\p{Emoji_Presentation}/u.test(picture) ? "" : "\ufe0f";
    lines.push([title, picture + mark, emojiNames[picture].tts[0]]);
  }
}
stdout.write(lines.map((cells) => `${cells.join("\t")}\n`).join(""));
