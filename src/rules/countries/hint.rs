//! Hints: facts about a country that don't give its name away.

use super::Country;
use super::table::{Fact, items};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Region,
    Capital,
    Flag,
}

impl Country {
    /// The hints, in the order they are given. One that would give the name away in any language is
    /// left out, such as Kuwait's capital, Kuwait City.
    pub fn hints(self) -> Vec<Hint> {
        let is_safe = |hint| items(self.fact(Fact::SkippedHints)).all(|skip| skip != hint);
        let mut hints = Vec::new();
        if is_safe("region") {
            hints.push(Hint::Region);
        }
        if is_safe("capital") {
            hints.push(Hint::Capital);
        }
        hints.push(Hint::Flag);
        hints
    }

    /// A nearby country to name in place of a flag that can't be seen. It never gives the answer
    /// away (Nigeria for Niger), so it may not share a border: call it "near", not "bordering".
    pub fn flag_stand_in(self) -> Option<Self> {
        Self::from_cell(self.fact(Fact::StandIn)).or_else(|| self.neighbours().next())
    }
}
