//! A language other than English, as the build writes it from its folder of `locales/`:
//!
//! ```json
//! { "tag": "de", "alphabet": "de",
//!   "messages": { "stats-guesses": [["count=one", "{count} Versuch"], ["", "{count} Versuche"]] },
//!   "tables": ["the text of countries.tsv", "of learning.tsv", "of starters.tsv"] }
//! ```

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
    pub fn parse(text: &str) -> Option<Self> {
        let json = Json::parse(text)?;
        let table = |place| json.field("tables")?.item(place)?.text();
        Some(Self {
            tag: json.field("tag")?.text()?,
            lexicon: Lexicon::new(
                &json.field("alphabet")?.text()?,
                [table(0)?, table(1)?, table(2)?],
            ),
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
