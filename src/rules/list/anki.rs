//! What Anki and Excel write into a file beside its words.

use striptags::strip_tags_with;

use super::Separator;

/// The lines at the top that describe the file, such as `#separator:tab` or `sep=;`.
#[derive(Default)]
pub struct Preamble {
    pub rows: usize,
    pub separator: Option<Separator>,
    /// The columns that hold a deck's name, tags and the like, counted from 0.
    pub own_columns: Vec<usize>,
    pub is_anki: bool,
}

impl Preamble {
    pub fn of(text: &str) -> Self {
        let mut found = Self::default();
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            match line.split_once([':', '=']).unwrap_or_default() {
                ("#separator" | "sep", name) => found.separator = named(name),
                ("#html" | "#tags" | "#columns" | "#notetype" | "#deck", _) => {}
                (key, number) if key.starts_with('#') && key.ends_with(" column") => {
                    let column = number.trim().parse().map(|it: usize| it.wrapping_sub(1));
                    found.own_columns.extend(column);
                }
                _ => break,
            }
            found.is_anki |= line.starts_with('#');
            found.rows += 1;
        }
        found.is_anki |= text.contains("[sound:") || text.contains("{{c1::");
        found
    }
}

fn named(name: &str) -> Option<Separator> {
    match name.trim_matches(' ').to_lowercase().as_str() {
        "\t" => Some(Separator::Tab),
        "," => Some(Separator::Comma),
        ";" => Some(Separator::Semicolon),
        "pipe" | "|" => Some(Separator::Bar),
        "colon" | ":" => Some(Separator::Mark),
        other => other.parse().ok(),
    }
}

/// A field as its card shows it: no tags or `[sound:owl.mp3]`, and only `owl` of `{{c1::owl::hint}}`.
pub fn without_markup(field: &str) -> String {
    // No tag follows the last `>`, so a `<` after it is the author's own.
    let (tagged, plain) = field.split_at(field.rfind('>').map_or(0, |last| last + 1));
    let with_breaks = strip_tags_with(tagged, &["br", "div", "p", "li"], "");
    let mut text = strip_tags_with(&with_breaks, &[], " ") + plain;
    for (opening, closing) in [("[sound:", "]"), ("{{c", "}}")] {
        let mut pieces = text.split(opening);
        let first = pieces.next().unwrap_or_default().to_owned();
        text = pieces.fold(first, |text, piece| match piece.split_once(closing) {
            Some((inside, after)) => text + inside.split("::").nth(1).unwrap_or_default() + after,
            None => text + opening + piece,
        });
    }
    // `&amp;` comes last, so that `&amp;lt;` isn't decoded twice.
    let entities = "&nbsp; &lt; &gt; &quot; &#39; &#x27; &amp;".split(' ');
    let shown = entities.zip([" ", "<", ">", "\"", "'", "'", "&"]);
    shown.fold(text, |text, (entity, shown)| text.replace(entity, shown))
}
