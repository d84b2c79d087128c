//! Compiles the English messages into typed calls, checks every language, and reads the site's
//! own sets.

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, anyhow, ensure};
use catalogue::{Catalogue, English};

/// As much of the app's rules as [`audit`] and the list reader need.
#[path = "src/rules"]
#[expect(dead_code, unused_imports, reason = "the app uses the rest")]
mod rules {
    pub mod alphabet;
    pub mod countries;
    pub mod hangman;
    pub mod letters;
    pub mod list;
    pub mod outcome;
    pub mod rng;
    pub mod sets;
    pub mod site_files;
    pub mod sorting;
    pub mod workbook;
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
    fs::write(out.join("site_sets.rs"), site_sets()?)?;

    // xtask can cut the wasm into parts only if the linker has noted what refers to what.
    if cfg!(feature = "split") && env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    Ok(())
}

/// The rows that `src/features/sets/shelf/site.rs` includes.
fn site_sets() -> Result<String> {
    let mut rows = Vec::new();
    for file in fs::read_dir("site/sets")? {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        // An editor may keep a hidden copy of a file that is open.
        if name.starts_with(['.', '~']) || name == "README.md" {
            continue;
        }
        let bytes = fs::read(file.path())
            .map_err(|error| anyhow!("can't read site/sets/{name}: {error}"))?;
        for set in rules::site_files::sets_in(&name, &bytes)
            .map_err(|faults| anyhow!("in site/sets:\n{faults}"))?
        {
            let words = Vec::from_iter(set.entries.iter().map(|it| (&it.word, &it.clue)));
            let (family, language) = (set.family.unwrap_or_default(), set.alphabet.language());
            rows.push(format!(
                "({family}, {:?}, {language:?}, &{words:?})",
                set.title
            ));
        }
    }
    rows.sort();
    Ok(format!("&[{}]", rows.join(",\n")))
}
