// What the site's owner may change. No test depends on it.
import { readFileSync } from "node:fs";

export const SITE = readFileSync(new URL("../../../site/name.txt", import.meta.url), "utf8").trim();
