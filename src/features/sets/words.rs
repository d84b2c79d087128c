//! What several pages say of a set of words.

use yew::AttrValue;

use crate::rules::sets::Grade;
use crate::widgets::words::Words;

impl Words {
    /// A set's title, or a stand-in if it has none.
    pub fn set_title(&self, title: &str) -> AttrValue {
        match title {
            "" => self.set_untitled(),
            _ => title.to_owned().into(),
        }
    }

    pub fn grade(&self, grade: Grade) -> AttrValue {
        match grade {
            Grade::Found(misses) => self.set_word_found(misses),
            Grade::FoundOnRetry => self.set_word_retried(),
            Grade::Missed | Grade::NotAsked => self.set_word_missed(),
        }
    }
}
