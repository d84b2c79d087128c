//! A language other than English, as the build writes it from its folder of `locales/`:
//!
//! ```json
//! { "tag": "de",
//!   "messages": { "stats-guesses": [["count=one", "{count} Versuch"], ["", "{count} Versuche"]] },
//!   "countries": { "DE": ["Deutschland", "BRD"] } }
//! ```

use crate::browser::json::Json;
use crate::rules::countries::{Country, Wording};

pub struct Translation {
    pub tag: String,
    messages: Json,
    countries: Json,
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
        Some(Self {
            tag: json.field("tag")?.text()?,
            messages: json.field("messages")?,
            countries: json.field("countries")?,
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

    pub fn country(&self, country: Country, wording: Wording) -> Option<String> {
        let cell = self
            .countries
            .field(country.code().as_str())?
            .item(wording as u32);
        Some(cell.and_then(|cell| cell.text()).unwrap_or_default())
    }
}
