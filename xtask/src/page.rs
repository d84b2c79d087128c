//! Fills in index.html, so that one request brings everything the first paint needs.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::app::App;
use crate::files::{self, Files};
use crate::parts::Part;
use crate::words::Words;
use crate::{bundle, minify};

pub const PATH: &str = "index.html";

/// These go in as they are written: the minifier's own syntax is too new for the browsers that they
/// are for.
const ES5: [(&str, &str); 3] = [
    ("language", "web/language.js"),
    ("floor", "web/floor.js"),
    ("sayer", "web/say.js"),
];

/// The page's HTML, with some of its `{{blanks}}` still to fill.
pub struct Page(String);

impl Page {
    pub fn new(template: &str) -> Self {
        Self(template.into())
    }

    pub fn html(&self) -> &str {
        &self.0
    }

    pub fn fill(&mut self, name: &str, value: &str) -> Result<()> {
        let blank = ["{{", name, "}}"].concat();
        ensure!(self.0.contains(&blank), "{PATH} has no {blank}");
        self.0 = self.0.replace(&blank, value);
        Ok(())
    }

    /// Brings in the scripts, art and first screen.
    pub fn inline(&mut self, source: &Path) -> Result<()> {
        let read = |path| files::read_text(&source.join(path));
        let script = |entry| minify::js(&bundle::js(&source.join(entry))?);
        // It can't be a module, which would wait for the whole page. The braces keep its names to itself.
        self.fill("boot", &format!("{{{}}}", script("web/boot.js")?))?;
        self.fill("scripts", &script("web/main.js")?)?;
        for (blank, path) in ES5 {
            self.fill(blank, &without_comments(&read(path)?))?;
        }
        self.fill("art", &read("assets/art.svg")?)?;
        self.fill("first-paint", &read("src/app/first-paint.html")?)
    }

    pub fn say(&mut self, words: &mut Words) -> Result<()> {
        self.0 = words.in_html(&self.0)?;
        self.fill("name-length", &words.length_of("app-name")?.to_string())?;
        self.fill("page-words", &words.in_every_language()?)
    }

    pub fn drop_comments(&mut self) {
        let pieces = self.0.split("<!--");
        let kept = pieces.map(|piece| piece.split_once("-->").map_or(piece, |(_, rest)| rest));
        self.0 = kept.collect();
    }

    pub fn link(&mut self, app: &App, assets: &str) -> Result<()> {
        self.fill("first-styles", &app.styles.first)?;
        self.fill("last-styles", &app.styles.last)?;
        self.fill("app", &app.folder)?;
        self.fill("parts", &serde_json::to_string(&app.parts)?)?;
        self.fill("languages", &serde_json::to_string(&app.languages)?)?;
        self.fill("assets", assets)
    }

    /// Link previews need the site's absolute address. Without one, their picture's is relative.
    pub fn locate(&mut self, address: &str) -> Result<()> {
        let address = address.trim().trim_end_matches('/');
        if address.is_empty() {
            return self.fill("site", "");
        }
        let absolute = address.starts_with("https://") || address.starts_with("http://");
        ensure!(
            absolute && !address.contains(['"', '<', '?', '#', ' ']),
            "PARLOUR_SITE_URL must look like https://example.org/parlour/, but is {address}"
        );
        self.fill("site", &format!("{address}/"))
    }
}

/// Of a script whose comments stand on lines of their own.
fn without_comments(script: &str) -> String {
    let lines = script.lines().map(str::trim);
    lines
        .filter(|line| !line.starts_with("//") && !line.starts_with("/**"))
        .collect()
}

/// The parts that a finished site's page lists.
pub fn parts_in(site: &Files) -> Result<Vec<Part>> {
    let (_, html) = site
        .iter()
        .find(|&(path, _)| path == PATH)
        .context("the site has no page")?;
    let (_, rest) = str::from_utf8(html)?
        .split_once("data-parts='")
        .context("the page lists no parts")?;
    Ok(serde_json::from_str(
        rest.split('\'').next().unwrap_or_default(),
    )?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(address: &str) -> Result<String> {
        let mut page = Page::new("{{site}}preview.png");
        page.locate(address)?;
        Ok(page.0)
    }

    #[test]
    fn the_address_may_end_with_a_slash_or_not() {
        for address in ["https://example.org/p", "https://example.org/p/"] {
            assert_eq!(
                picture(address).unwrap(),
                "https://example.org/p/preview.png"
            );
        }
        assert_eq!(picture("").unwrap(), "preview.png");
    }

    #[test]
    fn an_address_that_is_not_absolute_is_refused() {
        let error = picture("example.org").unwrap_err();
        assert!(
            error
                .to_string()
                .starts_with("PARLOUR_SITE_URL must look like")
        );
    }

    #[test]
    fn a_blank_missing_from_the_template_is_named() {
        let error = Page::new("<p>").fill("art", "").unwrap_err();
        assert_eq!(error.to_string(), "index.html has no {{art}}");
    }
}
