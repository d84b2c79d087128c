//! Cuts the app into parts, at the points that `part!` marks in its source.
//!
//! Trunk has no step between cargo and wasm-bindgen, which is where this belongs. So it starts
//! again from cargo's output, and runs wasm-bindgen and wasm-opt itself.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;
use wasm_split_cli_support::{Options, transform};

use crate::files::{self, Files};

/// The main module is this with `.wasm`, and its glue this with `.js`.
pub const MAIN: &str = "app-main";
/// Fetches the parts.
pub const LOADER: &str = "parts.js";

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

/// The files of each part, by its name. Code that parts share is in files of its own.
pub type Parts = BTreeMap<String, Vec<String>>;

/// Whether the app was built with its `split` feature, and so can't run until it is cut.
pub fn is_needed(glue: &str) -> bool {
    glue.contains("__wasm_split_placeholder__")
}

pub fn run(source: &Path, profile: &str) -> Result<(Files, Parts)> {
    let whole = files::read(&cargo_output(source, profile)?)?;
    let scratch = tempfile::tempdir()?;
    let (folder, main) = (scratch.path().join("app"), scratch.path().join("main.wasm"));
    let (loader, glue) = (format!("./{LOADER}"), format!("./{MAIN}.js"));

    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (&folder, &main);
    (options.link_name, options.main_module) = (&loader, &glue);
    let split = transform(options).map_err(|error| anyhow!("can't split the app: {error:#}"))?;

    let mut bindgen = Command::new("wasm-bindgen");
    bindgen.args([
        "--target=web",
        "--keep-lld-exports",
        "--no-demangle",
        "--no-typescript",
        "--out-name",
        MAIN,
    ]);
    succeed(bindgen.arg("--out-dir").arg(&folder).arg(&main))?;
    let main = folder.join(format!("{MAIN}.wasm"));
    fs::rename(folder.join(format!("{MAIN}_bg.wasm")), &main)?;

    if profile == "release" {
        let modules = [&main].into_par_iter().chain(&split.split_modules);
        modules.try_for_each(|module| optimise(module))?;
    }

    let mut app = Files::read(&folder)?;
    let loader = forgiving(&String::from_utf8(app.take(LOADER)?)?)?;
    app.add(LOADER, loader);
    let with_extension =
        |names: Vec<String>| names.into_iter().map(|name| name + ".wasm").collect();
    let parts = split.prefetch_map.into_iter();
    Ok((
        app,
        parts
            .map(|(part, names)| (part, with_extension(names)))
            .collect(),
    ))
}

fn optimise(module: &Path) -> Result<()> {
    let mut wasm_opt = Command::new("wasm-opt");
    wasm_opt
        .args(["-Oz", "--strip-producers", "--strip-target-features"])
        .args(FEATURES);
    succeed(wasm_opt.arg(module).arg("-o").arg(module))?;
    Ok(())
}

/// As written, the loader fails on a host that doesn't know wasm's media type, and logs as an
/// error a failure that the app recovers from.
fn forgiving(loader: &str) -> Result<String> {
    let mut loader = loader.to_owned();
    for (from, to) in [
        (
            "instantiateStreaming(src,",
            "instantiate(await (await src).arrayBuffer(),",
        ),
        ("console.error(e)", "console.warn(e)"),
    ] {
        ensure!(
            loader.contains(from),
            "the loader of parts no longer has `{from}`"
        );
        loader = loader.replace(from, to);
    }
    Ok(loader)
}

fn cargo_output(source: &Path, profile: &str) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    let metadata = succeed(
        cargo
            .args(["metadata", "--format-version=1", "--no-deps"])
            .current_dir(source),
    )?;
    let metadata: serde_json::Value = serde_json::from_slice(&metadata)?;
    let target = metadata["target_directory"]
        .as_str()
        .context("cargo names no target directory")?;
    Ok(Path::new(target)
        .join("wasm32-unknown-unknown")
        .join(profile)
        .join("parlour.wasm"))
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
