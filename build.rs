//! Compiles the English messages into typed calls, and checks every language.

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, ensure};
use catalogue::{Catalogue, English};

/// As much of the app's rules as [`audit`] needs.
#[path = "src/rules"]
#[expect(dead_code, unused_imports, reason = "the app uses the rest")]
mod rules {
    pub mod alphabet;
    pub mod countries;
    pub mod letters;
}

#[path = "src/rules/countries/audit.rs"]
mod audit;

fn main() -> Result<()> {
    let english = match cfg!(feature = "live-words") {
        true => English::InThePage,
        false => English::InTheApp,
    };
    // Only under scripts/serve is the outline sure to be up to date.
    println!("cargo::rerun-if-env-changed=PARLOUR_SERVING");
    let watched = match (english, env::var_os("PARLOUR_SERVING")) {
        (English::InThePage, Some(_)) => catalogue::OUTLINE,
        _ => "locales",
    };
    println!("cargo::rerun-if-changed={watched}");
    println!("cargo::rerun-if-changed=site");
    let catalogue = Catalogue::read(Path::new("."))?;
    for language in catalogue.languages() {
        let faults = audit::faults(language.code(), &language.tables);
        ensure!(
            faults.is_empty(),
            "in locales/{}:\n{}",
            language.tag,
            faults.join("\n")
        );
    }
    let out = Path::new(&env::var("OUT_DIR")?).to_owned();
    fs::write(out.join("messages.rs"), catalogue.to_rust(english))?;
    fs::write(out.join("languages.rs"), catalogue.list_to_rust()?)?;

    // xtask can cut the wasm into parts only if the linker has noted what refers to what.
    if cfg!(feature = "split") && env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    Ok(())
}
