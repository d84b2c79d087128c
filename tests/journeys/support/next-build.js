// A second release, to upgrade to: a real build of these sources with a new welcome and a new map.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, readSite } from "./server.js";

const SOURCES = "Cargo.toml Cargo.lock Trunk.toml index.html assets data/countries.tsv data/NOTICES.txt examples src styles web";

export const NEXT_WELCOME = "Welcome to the next release!";

export function buildNextRelease() {
  // Inside the checkout, so that it has the same flags and only our own crate is compiled again.
  const source = join(CHECKOUT, "target/next-release");
  rmSync(source, { recursive: true, force: true });
  for (const path of SOURCES.split(" ")) cpSync(join(CHECKOUT, path), join(source, path), { recursive: true });
  for (const path of ["target", "xtask"]) symlinkSync(join(CHECKOUT, path), join(source, path), "junction");
  try {
    const menu = join(source, "src/ui/pages/menu.rs");
    writeFileSync(menu, readFileSync(menu, "utf8").replace("Welcome!", NEXT_WELCOME));
    appendFileSync(join(source, "assets/map.txt"), "\n");
    execFileSync("trunk", ["build", "--release"], { cwd: source, stdio: "pipe" });
    return readSite(join(source, "dist"));
  } finally {
    rmSync(source, { recursive: true });
  }
}
