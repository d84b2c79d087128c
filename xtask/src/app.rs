//! The compiled app: its wasm, the JavaScript that binds it, its styles and its languages.

use std::path::Path;

use anyhow::Result;
use catalogue::Catalogue;

use crate::files::Files;
use crate::parts::{self, Part};
use crate::split::{self, MAIN};
use crate::styles::{self, InPage};
use crate::{minify, part_words};

/// Begins the folder's name, ahead of a hash of the content.
pub const PREFIX: &str = "app-";

pub struct App {
    /// With a closing slash. Any change to any file in it gives it another name, so a tab of one
    /// build is never handed a part of another.
    pub folder: String,
    /// Empty where the app is one module.
    pub parts: Vec<Part>,
    /// What a first visit needs of each language. They are for the folder too, but not for the
    /// offline copy, which keeps a language whole.
    pub part_words: Files,
    pub styles: InPage,
    /// The tags of the languages other than English. Each has a file `TAG.json`.
    pub languages: Vec<String>,
}

/// Takes the two files that Trunk staged, and adds the folder.
pub fn finish(site: &mut Files, source: &Path, catalogue: &Catalogue) -> Result<App> {
    let (glue, wasm) = (
        String::from_utf8(site.take("parlour.js")?)?,
        site.take("parlour_bg.wasm")?,
    );
    let (mut compiled, mut parts, mut part_words) =
        (Files::default(), Vec::new(), Files::default());
    if split::is_needed(&glue) {
        let pieces;
        parts = parts::read(source)?;
        (compiled, pieces) = split::run(source, &mut parts)?;
        part_words = part_words::files(catalogue, &parts, &pieces)?;
    } else {
        compiled.add(format!("{MAIN}.js"), glue);
        compiled.add(format!("{MAIN}.wasm"), wasm);
    }

    let mut app = Files::default();
    for (path, bytes) in compiled.iter() {
        if path.ends_with(".js") {
            app.add(path, minify::js(str::from_utf8(bytes)?)?);
        } else {
            app.add(path, bytes);
        }
    }
    for language in &catalogue.translations {
        app.add(format!("{}.json", language.tag), language.to_json(|_| true));
    }
    let styles = styles::share_out(source, &mut parts, &mut app)?;

    let folder = format!("{PREFIX}{}/", app.fingerprint());
    site.add_folder(&folder, app);
    let languages = catalogue
        .translations
        .iter()
        .map(|language| language.tag.clone())
        .collect();
    Ok(App {
        folder,
        parts,
        part_words,
        styles,
        languages,
    })
}
