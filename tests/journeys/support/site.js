// What the site's owner may change. No test depends on it.
import { readdirSync, readFileSync } from "node:fs";

export const SITE = readFileSync(new URL("../../../site/name.txt", import.meta.url), "utf8").trim();

/** The files of the site's own sets, whose names are their titles. */
export const SITE_FILES = readdirSync(new URL("../../../site/sets", import.meta.url)).filter((name) => name !== "README.md");
