//! A draft as it is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::SavedDraft;
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Code;
use crate::rules::hangman::Chances;
use crate::rules::list::{Choices, CluesIn, Draft, WordsIn};
use crate::rules::sets::{Activity, Drawing};
use crate::store::stored_as;

#[derive(Serialize, Deserialize)]
struct DraftJson {
    /// In hexadecimal, because JSON tools round large numbers.
    #[serde(default)]
    family: Option<String>,
    /// Language codes, with spaces between.
    #[serde(default)]
    languages: String,
    title: String,
    words: String,
    chances: u8,
    #[serde(default)]
    activity: Option<Activity>,
    #[serde(default, rename = "anyAccents")]
    any_accents: bool,
    #[serde(default)]
    balloons: bool,
    #[serde(default)]
    shuffled: bool,
    /// The author's layout choices, by name. A value that can't be read is guessed again.
    #[serde(default)]
    chosen: BTreeMap<String, String>,
    #[serde(default)]
    countries: BTreeMap<String, String>,
    #[serde(default)]
    replaces: Vec<String>,
}

stored_as!(SavedDraft as DraftJson, DraftJson::new, |json| Some(
    SavedDraft {
        draft: json.draft()?,
        replaces: json.replaces,
    }
));

impl DraftJson {
    fn new(SavedDraft { draft, replaces }: &SavedDraft) -> Self {
        let countries = draft.countries.iter();
        let languages: Vec<_> = draft.languages.iter().map(|it| it.language()).collect();
        Self {
            family: draft.family.map(|family| format!("{family:x}")),
            languages: languages.join(" "),
            title: draft.title.clone(),
            words: draft.words.clone(),
            chances: draft.chances.count(),
            activity: Some(draft.activity),
            any_accents: !draft.accents_count,
            balloons: draft.drawing == Drawing::Balloons,
            shuffled: draft.is_shuffled,
            chosen: chosen(&draft.choices, draft.alphabet),
            countries: countries
                .map(|(name, code)| (name.clone(), code.as_str().into()))
                .collect(),
            replaces: replaces.clone(),
        }
    }

    fn draft(&self) -> Option<Draft> {
        let countries = self.countries.iter();
        let family = self.family.as_ref().map(|it| u64::from_str_radix(it, 16));
        Some(Draft {
            family: family.transpose().ok()?,
            languages: self.languages.split(' ').filter_map(Alphabet::of).collect(),
            title: self.title.clone(),
            words: self.words.clone(),
            choices: self.choices(),
            alphabet: self
                .chosen
                .get("alphabet")
                .and_then(|language| Alphabet::of(language)),
            countries: countries
                .filter_map(|(name, code)| Some((name.clone(), Code::parse(code)?)))
                .collect(),
            activity: self.activity.unwrap_or(Activity::Hangman),
            accents_count: !self.any_accents,
            chances: Chances::new(self.chances)?,
            drawing: match self.balloons {
                true => Drawing::Balloons,
                false => Drawing::Gallows,
            },
            is_shuffled: self.shuffled,
        })
    }

    fn choices(&self) -> Choices {
        let text = |name| self.chosen.get(name).map(String::as_str);
        let number = |name| text(name)?.parse::<u8>().ok().map(usize::from);
        Choices {
            separator: text("separator").and_then(|name| name.parse().ok()),
            headings: number("headings"),
            words: match text("words") {
                Some("every") => Some(WordsIn::EveryCell),
                _ => number("words").map(WordsIn::Column),
            },
            clues: match text("clues") {
                Some("rest") => Some(CluesIn::RestOfRow),
                Some("none") => Some(CluesIn::Nowhere),
                _ => number("clues").map(CluesIn::Column),
            },
            lone_lines: text("lone").and_then(|name| name.parse().ok()),
            is_old: false,
            keeps_markers: text("markers").and_then(|keeps| keeps.parse().ok()),
            keeps_repeats: text("repeats") == Some("true"),
        }
    }
}

fn chosen(choices: &Choices, alphabet: Option<Alphabet>) -> BTreeMap<String, String> {
    let words = choices.words.map(|words| match words {
        WordsIn::Column(column) => column.to_string(),
        WordsIn::EveryCell => "every".into(),
    });
    let clues = choices.clues.map(|clues| match clues {
        CluesIn::Column(column) => column.to_string(),
        CluesIn::RestOfRow => "rest".into(),
        CluesIn::Nowhere => "none".into(),
    });
    let all = [
        (
            "alphabet",
            alphabet.map(|alphabet| alphabet.language().into()),
        ),
        (
            "separator",
            choices
                .separator
                .map(|separator| <&str>::from(separator).into()),
        ),
        ("headings", choices.headings.map(|count| count.to_string())),
        ("words", words),
        ("clues", clues),
        ("lone", choices.lone_lines.map(|it| <&str>::from(it).into())),
        (
            "markers",
            choices.keeps_markers.map(|keeps| keeps.to_string()),
        ),
        ("repeats", choices.keeps_repeats.then(|| "true".into())),
    ];
    all.into_iter()
        .filter_map(|(name, value)| Some((name.into(), value?)))
        .collect()
}
