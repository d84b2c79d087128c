//! What Anki and Excel write into a file beside its words.

use striptags::strip_tags_with;

use super::Separator;
use super::cells::ahead;

const KEYS: [&str; 10] = [
    "separator",
    "html",
    "tags",
    "columns",
    "notetype",
    "deck",
    "notetype column",
    "deck column",
    "tags column",
    "guid column",
];

/// The HTML entities that Anki writes. `&amp;` comes last, so that `&amp;lt;` isn't decoded twice.
const ENTITIES: [(&str, &str); 7] = [
    ("&nbsp;", " "),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&amp;", "&"),
];

/// The lines at the top that describe the file, such as `#separator:tab` or `sep=;`.
#[derive(Default)]
pub struct Preamble {
    pub lines: usize,
    /// In bytes.
    pub length: usize,
    pub separator: Option<Separator>,
    /// The columns that hold a deck's name, tags and the like, counted from 0.
    pub own_columns: Vec<usize>,
    /// Markup is removed only from Anki's files. In other lists it is the author's own text.
    pub is_anki: bool,
}

impl Preamble {
    pub fn of(text: &str) -> Self {
        let mut preamble = Self {
            is_anki: text.contains("[sound:") || text.contains("{{c1::"),
            ..Self::default()
        };
        for line in text.split_inclusive('\n') {
            let header = line.strip_prefix('#').and_then(|rest| rest.split_once(':'));
            match (
                header.filter(|(key, _)| KEYS.contains(key)),
                line.strip_prefix("sep="),
            ) {
                (Some(("separator", name)), _) | (None, Some(name)) => {
                    preamble.separator = named(name)
                }
                (Some((key, column)), _) if key.ends_with(" column") => {
                    let column = column.trim().parse::<usize>().ok();
                    preamble
                        .own_columns
                        .extend(column.and_then(|column| column.checked_sub(1)));
                }
                (Some(_), _) => {}
                (None, None) if line.trim().is_empty() => {
                    preamble.length += line.len();
                    continue;
                }
                (None, None) => break,
            }
            preamble.is_anki |= header.is_some();
            preamble.lines += 1;
            preamble.length += line.len();
        }
        preamble
    }
}

fn named(name: &str) -> Option<Separator> {
    Some(
        match name.trim_matches([' ', '\n']).to_lowercase().as_str() {
            "tab" | "\t" => Separator::Tab,
            "comma" | "," => Separator::Comma,
            "semicolon" | ";" => Separator::Semicolon,
            "pipe" | "|" => Separator::Bar,
            "colon" | ":" => Separator::Mark,
            _ => return None,
        },
    )
}

/// A field as its card shows it: no tags, sounds or cloze marks.
pub fn without_markup(field: &str) -> String {
    // No tag follows the last `>`, so a `<` after it is the author's own.
    let (tagged, plain) = field.split_at(field.rfind('>').map_or(0, |last| last + 1));
    let with_breaks = strip_tags_with(tagged, &["br", "div", "p", "li"], "");
    let text = without_marks(&(strip_tags_with(&with_breaks, &[], " ") + plain));
    (ENTITIES.iter()).fold(text, |text, (entity, shown)| text.replace(entity, shown))
}

/// Drops `[sound:owl.mp3]`, and leaves only `owl` of `{{c1::owl::hint}}`.
fn without_marks(field: &str) -> String {
    let (mut text, mut rest) = (String::new(), field);
    while let Some(first) = rest.chars().next() {
        let near = ahead(rest);
        let (shown, after) = mark_at(near).unwrap_or_else(|| near.split_at(first.len_utf8()));
        text += shown;
        rest = &rest[near.len() - after.len()..];
    }
    text
}

/// If the text starts with a sound or cloze mark, returns its visible text and the rest.
fn mark_at(text: &str) -> Option<(&str, &str)> {
    if let Some(sound) = text.strip_prefix("[sound:") {
        return Some(("", sound.split_once(']')?.1));
    }
    let (inside, after) = text.strip_prefix("{{c")?.split_once("}}")?;
    Some((inside.split("::").nth(1)?, after))
}
