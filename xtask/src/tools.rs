//! The programs that the build runs on the wasm.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// What Rust's wasm32 target has on by default. A part doesn't say so itself. Every browser
/// of the floor has these, and wasm-opt refuses a module that uses any other.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// What the pieces call the main module.
const MAIN_IN_PIECES: &str = "__wasm_split";

/// Where cargo has put the uncut app.
pub fn cargo_output(source: &Path) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.args(["metadata", "--format-version=1", "--no-deps"]);
    let metadata: serde_json::Value = serde_json::from_slice(&succeed(cargo.current_dir(source))?)?;
    let target = metadata["target_directory"]
        .as_str()
        .context("cargo names no target directory")?;
    Ok(Path::new(target).join("wasm32-unknown-unknown/release/parlour.wasm"))
}

/// Writes `NAME.js` and `NAME_bg.wasm` beside the module.
pub fn bind(module: &Path, name: &str) -> Result<()> {
    let mut bindgen = Command::new("wasm-bindgen");
    bindgen.args([
        "--target=web",
        "--keep-lld-exports",
        "--no-demangle",
        "--no-typescript",
    ]);
    bindgen.args(["--out-name", name, "--out-dir"]);
    succeed(bindgen.arg(module.with_file_name("")).arg(module)).map(drop)
}

/// Drops the names, on which wasm-merge 121 stumbles.
pub fn strip(module: &Path) -> Result<()> {
    wasm_opt(module, &["--strip-debug"])
}

/// The two limits on inlining are those that gzip did best with.
pub fn optimise(module: &Path) -> Result<()> {
    let inlining = ["-ocimfs=10", "-aimfs=4"];
    let passes = ["-Oz", "--strip-producers", "--strip-target-features"];
    wasm_opt(module, &[&inlining[..], &passes].concat())
}

/// A module in text form, which imports from `main` and exports again all that this piece imports:
/// the memory, the table and the stack pointer. Linked with it, pieces share one import of each.
pub fn stand_in_for_main(piece: &Path) -> Result<String> {
    let text = String::from_utf8(succeed(Command::new("wasm-dis").arg(piece))?)?;
    let (mut imports, mut exports) = (String::new(), String::new());
    for line in text.lines().map(str::trim) {
        if let ["(import", _, name, kind, id, ..] = line.split(' ').collect::<Vec<_>>()[..] {
            imports += &line.replacen(MAIN_IN_PIECES, "main", 1);
            exports += &format!("(export {name} {kind} {id}))");
        }
    }
    Ok(format!("(module {imports} {exports})"))
}

/// Links pieces that have been stripped into one module.
pub fn merge(stand_in: &Path, pieces: &[PathBuf], merged: &Path) -> Result<()> {
    let mut merge = Command::new("wasm-merge");
    // It has several memories only until it has found that they are the same one.
    merge.args(FEATURES).arg("--enable-multimemory");
    merge.arg(stand_in).arg(MAIN_IN_PIECES);
    for piece in pieces {
        merge.arg(piece).arg("piece");
    }
    succeed(merge.arg("-o").arg(merged)).map(drop)
}

fn wasm_opt(module: &Path, passes: &[&str]) -> Result<()> {
    let mut wasm_opt = Command::new("wasm-opt");
    wasm_opt.args(passes).args(FEATURES);
    succeed(wasm_opt.arg(module).arg("-o").arg(module)).map(drop)
}

/// Returns what the program printed.
fn succeed(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command
        .output()
        .with_context(|| format!("can't run {program}: scripts/setup installs it"))?;
    ensure!(
        output.status.success(),
        "{program} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(output.stdout)
}
