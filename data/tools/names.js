// Prints locales/TAG/countries.tsv for the tag given. src/rules/countries/table.rs lists the same columns.

import { argv } from "node:process";
import { printTable } from "./print.js";
import { wordingIn } from "./wording.js";

const wordings = wordingIn(argv[2]);

printTable((code) => {
  const wording = wordings[code];
  return {
    name: wording.name,
    "other names": wording.shown.join(";"),
    "also accepted": wording.accepted.join(";"),
    titles: wording.titles.join(";"),
    region: wording.region,
    capital: wording.capital,
    "capital note": wording.capitalNote,
    wikipedia: wording.wikipedia,
    "outer borders": wording.outerBorders.join(";"),
    "shared name": wording.shared,
    article: wording.article,
  };
});
