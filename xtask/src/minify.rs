//! Calls the minifiers.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use lightningcss::bundler::{Bundler, FileProvider};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions};
use lightningcss::targets::{Browsers, Targets};
use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::mangler::Mangler;
use oxc::parser::Parser;
use oxc::span::SourceType;

/// A style sheet with all that it imports, in terms that older browsers know. That is what lets
/// `styles/theme.css` use `light-dark()`.
pub fn css(entry: &Path) -> Result<String> {
    let version = |major: u32| Some(major << 16);
    let targets = Targets::from(Browsers {
        chrome: version(105),
        firefox: version(115),
        safari: version(16),
        ios_saf: version(16),
        ..Browsers::default()
    });
    let files = FileProvider::new();
    let mut sheet = Bundler::new(&files, None, ParserOptions::default())
        .bundle(entry)
        .map_err(|error| anyhow!("{error}"))?;
    sheet.minify(MinifyOptions {
        targets,
        ..MinifyOptions::default()
    })?;
    Ok(sheet
        .to_css(PrinterOptions {
            minify: true,
            targets,
            ..PrinterOptions::default()
        })?
        .code)
}

pub fn js(script: &str) -> Result<String> {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, script, SourceType::mjs()).parse();
    if let Some(error) = parsed.errors.first() {
        bail!("can't minify a script: {error}");
    }
    // Only names and spacing are shortened: rewriting could bring in syntax that old browsers lack.
    let scoping = Some(Mangler::new().build(&parsed.program).scoping);
    let printer = Codegen::new().with_options(CodegenOptions::minify());
    Ok(printer.with_scoping(scoping).build(&parsed.program).code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_styles_need_no_further_request_and_no_recent_browser() {
        let styles =
            css(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../styles/main.css")).unwrap();
        assert!(
            styles.contains("#1c1713")
                && !styles.contains("@import")
                && !styles.contains("light-dark(")
        );
    }
}
