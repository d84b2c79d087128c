//! What may be told of a country without telling its name.

use super::Country;
use super::table::{Fact, items};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Region,
    Capital,
    Flag,
}

impl Country {
    /// In the order they are given, less any that would spell out the answer in some language
    /// (Kuwait City).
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

    /// A neighbour to name to a player who cannot see the flag: never Nigeria for Niger.
    /// Call it near, not bordering: South Korea has to look past its only land neighbour.
    pub fn flag_stand_in(self) -> Option<Self> {
        Self::from_cell(self.fact(Fact::PageLoading)).or_else(|| self.neighbours().next())
    }
}
