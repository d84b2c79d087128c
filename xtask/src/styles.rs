//! Shares out the sheets of `styles/main.css` between the page and the parts.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::files::{self, Files};
use crate::minify;
use crate::parts::{LIST, Part};

/// The sheets that no part claims. Those of the parts go between these two.
#[derive(Default)]
pub struct InPage {
    pub first: String,
    pub last: String,
}

/// Adds a file for each sheet or folder that parts claim, and lists it under them. The files' names
/// sort in the order of the cascade.
pub fn share_out(source: &Path, parts: &mut [Part], app: &mut Files) -> Result<InPage> {
    let folder = source.join("styles");
    let main = files::read_text(&folder.join("main.css"))?;
    let (mut in_page, mut claimed) = (InPage::default(), Vec::<(String, String)>::new());
    for sheet in main.lines().filter_map(|line| line.split('"').nth(1)) {
        let css = minify::css(&folder.join(sheet))?;
        let covers = |claim: &&String| {
            sheet
                .strip_prefix(*claim)
                .is_some_and(|rest| rest.starts_with(['/', '.']))
        };
        match (
            parts.iter().flat_map(|part| &part.styles).find(covers),
            claimed.last_mut(),
        ) {
            (None, None) => in_page.first += &css,
            (None, Some(_)) => in_page.last += &css,
            (Some(claim), Some((last, joined))) if claim == last => *joined += &css,
            (Some(claim), _) => {
                ensure!(
                    in_page.last.is_empty(),
                    "{LIST} gives no part the sheet before styles/{sheet}"
                );
                claimed.push((claim.clone(), css));
            }
        }
    }

    for (place, (claim, css)) in claimed.iter().enumerate() {
        let file = format!("{place:02}-{}.css", claim.replace('/', "-"));
        let users = parts.iter_mut().filter(|part| part.styles.contains(claim));
        users.for_each(|part| part.files.push(file.clone()));
        app.add(file, css.as_str());
    }
    for claim in parts.iter().flat_map(|part| &part.styles) {
        let is_found = claimed.iter().any(|(found, _)| found == claim);
        ensure!(
            is_found,
            "{LIST} names the styles {claim}, which styles/main.css lacks"
        );
    }
    Ok(in_page)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shared_out(claims: &str) -> Result<(InPage, Vec<String>)> {
        let list = format!(r#"[{{ "name": "one", "styles": {claims} }}]"#);
        let mut parts: Vec<Part> = serde_json::from_str(&list)?;
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let in_page = share_out(&source, &mut parts, &mut Files::default())?;
        Ok((in_page, parts.remove(0).files))
    }

    #[test]
    fn a_folder_is_one_file_and_the_page_keeps_what_stands_before_and_after() {
        let (in_page, files) = shared_out(r#"["features/daily", "features/settings"]"#).unwrap();
        assert_eq!(files, ["00-features-settings.css", "01-features-daily.css"]);
        assert!(in_page.first.contains("#1c1713") && in_page.last.contains("forced-colors"));
        assert!(!(in_page.first + &in_page.last).contains(".calendar{"));
    }

    #[test]
    fn a_sheet_that_would_change_its_place_in_the_cascade_is_named() {
        let error = shared_out(r#"["games/hangman", "games/rps"]"#)
            .err()
            .unwrap();
        assert!(
            error
                .to_string()
                .ends_with("the sheet before styles/games/rps.css")
        );
    }
}
