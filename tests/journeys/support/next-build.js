// A second release, to upgrade to. xtask assembles it from edited sources just as it does any
// other. Only the compiling is skipped: the wasm is the first release's with a section added.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHECKOUT, DIST, readSite } from "./server.js";

/** A custom section (0) of five bytes: a name four bytes long, and no content. */
const WASM_SECTION = Buffer.from("\x00\x05\x04next");

export function buildNextRelease() {
  const source = mkdtempSync(join(tmpdir(), "parlour-"));
  const staging = join(source, "dist");
  try {
    for (const path of ["assets", "styles", "web", "data/countries.tsv"]) {
      cpSync(join(CHECKOUT, path), join(source, path), { recursive: true });
    }
    appendFileSync(join(source, "assets/map.txt"), "\n");

    cpSync(join(CHECKOUT, "index.html"), join(staging, "index.html"));
    for (const name of readdirSync(DIST).filter((name) => name.startsWith("app-"))) {
      cpSync(join(DIST, name), join(staging, name));
      appendFileSync(join(staging, name), name.endsWith(".wasm") ? WASM_SECTION : "void 0;");
    }

    const command = "run --quiet --locked --manifest-path xtask/Cargo.toml -- assemble";
    const env = { ...process.env, TRUNK_SOURCE_DIR: source, TRUNK_STAGING_DIR: staging };
    execFileSync("cargo", command.split(" "), { cwd: CHECKOUT, env });
    return readSite(staging);
  } finally {
    rmSync(source, { recursive: true });
  }
}
