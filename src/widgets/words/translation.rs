//! A language other than English, as the build writes it from its folder of `locales/`:
//!
//! ```json
//! { "alphabet": "de",
//!   "messages": { "stats-guesses": [["count=one", "{count} Versuch"], ["", "{count} Versuche"]] },
//!   "tables": { "countries.tsv": "its text" } }
//! ```
//!
//! On a first visit, `web/words.js` adds each part's messages and tables before that part runs.

use crate::browser::json::Json;
use crate::rules::countries::Lexicon;

pub struct Translation {
    pub tag: String,
    pub lexicon: Lexicon,
    messages: Json,
}

/// A build has one file for each tag.
impl PartialEq for Translation {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl Translation {
    pub fn of(tag: &str, json: Json) -> Option<Self> {
        let tables = json.field("tables")?;
        let table = move |name: &str| tables.field(name)?.text();
        Some(Self {
            tag: tag.into(),
            lexicon: Lexicon::new(&json.field("alphabet")?.text()?, table),
            messages: json.field("messages")?,
        })
    }

    /// The text of the message's first variant whose condition holds.
    pub fn variant(&self, id: &str, holds: impl Fn(&str) -> bool) -> Option<String> {
        let variants = self.messages.field(id)?;
        let condition = |variant: &Json| variant.item(0)?.text();
        let mut variants = (0..).map_while(|place| variants.item(place));
        variants
            .find(|variant| condition(variant).is_some_and(|condition| holds(&condition)))?
            .item(1)?
            .text()
    }
}
