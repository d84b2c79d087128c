//! The whole site, step by step.

use std::path::Path;

use anyhow::Result;
use catalogue::Catalogue;

use crate::files::{self, Files};
use crate::page::{self, Page};
use crate::purpose::Purpose;
use crate::words::Words;
use crate::{app, assets, hash, policy, worker};

pub const MANIFEST: &str = "manifest.webmanifest";
const NOTICES: &str = "NOTICES.txt";
const PREVIEW: &str = "preview.png";

/// `site` starts as what Trunk staged; `address` is where it will be hosted, or empty.
pub fn assemble(source: &Path, mut site: Files, address: &str) -> Result<Files> {
    let template = String::from_utf8(site.take(page::PATH)?)?;
    let purpose = Purpose::of(&template);

    let catalogue = Catalogue::read(source)?;
    let mut words = Words::new(&catalogue);

    let app = app::finish(&mut site, source, &catalogue)?;
    let assets = assets::add(&mut site, source)?;
    site.add_folder("icons/", Files::read(&source.join("assets/icons"))?);
    site.add(NOTICES, notices(source)?);
    let manifest = files::read_text(&source.join("web").join(MANIFEST))?;
    site.add(MANIFEST, words.in_json(&manifest)?);

    let mut page = Page::new(&template);
    page.inline(source)?;
    page.drop_comments();
    page.say(&mut words)?;
    words.check_all_said()?;
    page.link(&app, &assets)?;
    page.locate(address)?;
    page.fill("policy", &policy::for_page(page.html(), purpose))?;

    let build = match purpose {
        Purpose::Hosting => hash::fingerprint((site.fingerprint() + page.html()).as_bytes()),
        Purpose::TrunkServe => String::new(),
    };
    page.fill("build", &build)?;
    let html = match purpose {
        Purpose::Hosting => page.html().to_owned(),
        Purpose::TrunkServe => page.html().replace("</body>", &(words.live() + "</body>")),
    };
    site.add(page::PATH, html);

    let worker = match purpose {
        Purpose::Hosting => worker::caching(source, &site, &build)?,
        Purpose::TrunkServe => worker::retiring(source)?,
    };
    site.add(worker::PATH, worker);

    // Added after the worker has its list, because no player needs these offline.
    site.add_folder(&app.folder, app.part_words);
    let preview = source.join("assets").join(PREVIEW);
    if preview.exists() {
        site.add(PREVIEW, files::read(&preview)?);
    }
    Ok(site)
}

/// The licences of all that the site holds: its own code, its data and its crates.
fn notices(source: &Path) -> Result<String> {
    let read = |path| files::read_text(&source.join(path));
    let parts = [
        read("LICENSE")?,
        read("data/NOTICES.txt")?,
        read("data/CRATES.txt")?,
    ];
    Ok(format!(
        "\u{feff}Parlour\n=======\n\n{}",
        parts.join("\n\n")
    ))
}
