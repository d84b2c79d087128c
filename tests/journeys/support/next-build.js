// A second release, to upgrade to: a real build of these sources with another version number, a
// new map and one more language.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, readSite } from "./server.js";

const SOURCES =
  "LICENSE Cargo.toml Cargo.lock Trunk.toml build.rs index.html assets data/alphabets.tsv data/countries.tsv data/NOTICES.txt data/CRATES.txt examples locales scripts src styles web";

export const NEXT_VERSION = "999.0.0";

/** English, but for these. */
export const GERMAN = {
  "say-the-name": "Sag den Namen",
  "chances-left": "{ $count ->\n [one] Noch eine Chance\n *[other] Noch { $count } Chancen\n }",
};

function edit(path, change) {
  writeFileSync(path, change(readFileSync(path, "utf8")));
}

function addGerman(locales) {
  const german = join(locales, "de");
  cpSync(join(locales, "en"), german, { recursive: true });
  for (const file of ["hangman.ftl", "table.ftl"]) {
    const translate = (message, id) => (id in GERMAN ? `${id} = ${GERMAN[id]}` : message);
    edit(join(german, file), (text) => text.replace(/^([\w-]+) =.*(\n .*)*/gm, translate));
  }
  edit(join(german, "countries.tsv"), (table) => table.replace(/^IT\t[^\t]*/m, "IT\tItalien"));
}

export function buildNextRelease() {
  // It shares the checkout's target folder, so that only our own crate is compiled again.
  const source = join(CHECKOUT, "target/next-release");
  rmSync(source, { recursive: true, force: true });
  for (const path of SOURCES.split(" ")) cpSync(join(CHECKOUT, path), join(source, path), { recursive: true });
  for (const path of ["target", "xtask"]) symlinkSync(join(CHECKOUT, path), join(source, path), "junction");
  try {
    edit(join(source, "Cargo.toml"), (manifest) => manifest.replace(/^version = .*/m, `version = "${NEXT_VERSION}"`));
    appendFileSync(join(source, "assets/map.txt"), "\n");
    addGerman(join(source, "locales"));
    execFileSync(join(source, "scripts/build"), { stdio: "pipe" });
    return readSite(join(source, "dist"));
  } finally {
    rmSync(source, { recursive: true });
  }
}
