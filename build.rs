//! Compiles the English messages into typed calls, and checks every other language against them.

use std::path::Path;
use std::{env, fs};

use anyhow::Result;
use catalogue::Catalogue;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let calls = Catalogue::read(Path::new("locales"))?.to_rust();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), calls)?;

    // xtask can cut the wasm into parts only if the linker has noted what refers to what.
    if cfg!(feature = "split") && env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    Ok(())
}
