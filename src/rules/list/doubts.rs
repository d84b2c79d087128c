//! Notices for lines that were played as one word, but may have been meant as something else.

use super::markers::is_label;
use super::{Item, Notice};

/// Finds a line that may hold several words, in a list that was split at most by a colon or dash.
pub fn kept_whole(items: &[&Item]) -> Option<Notice> {
    let words = || items.iter().map(|item| item.entry.word.as_str());
    let are_pairs = items.len() > 1 && words().all(|word| word.matches(['-', '/']).count() == 1);
    let is_run = items.len() == 1 && words().all(|word| word.split(' ').count() > 4);
    let doubtful = items
        .iter()
        .find(|item| are_pairs || is_run || may_be_several(&item.entry.word));
    doubtful.map(|item| Notice::KeptWhole(item.line))
}

/// "cat, dog" and "cat 2. dog" may be several words. "Washington, D.C." is one.
fn may_be_several(word: &str) -> bool {
    let parts = word
        .split([',', ';'])
        .skip(1)
        .filter(|part| part.starts_with(' '));
    let is_number = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_digit())
            && part.ends_with(['.', ')'])
            && is_label(part)
    };
    parts.clone().count() > 1
        || parts
            .map(str::trim)
            .any(|part| part.starts_with(char::is_lowercase))
        || word.split(' ').skip(1).any(is_number)
}

/// Finds a line such as "Verbs:" or "## Food", unless half or more of the lines look like that.
pub fn inner_heading<'a>(lines: impl Iterator<Item = (usize, &'a str)> + Clone) -> Option<Notice> {
    let is_heading =
        |(_, text): &(usize, &str)| text.starts_with('#') || text.trim_end().ends_with(':');
    let (line, _) = lines.clone().find(is_heading)?;
    (2 * lines.clone().filter(is_heading).count() < lines.count())
        .then_some(Notice::InnerHeading(line))
}
