//! What each column of a list is used for, and what follows from changing that.

use strum::{EnumString, IntoStaticStr};

use crate::rules::list::{Choices, CluesIn, List, WordsIn};

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Word,
    Clue,
    /// The clue begins here, and runs to the end of the line.
    Rest,
    LeftOut,
}

/// The columns to show. One without a number isn't the list's own: its cells were cut out of others.
pub fn roles(list: &List) -> Vec<(Option<usize>, Role)> {
    let mut roles = Vec::new();
    if let (WordsIn::Column(word), 2..) = (list.layout.words, list.columns.len()) {
        for &column in &list.columns {
            let role = match list.layout.clues {
                _ if column == word => Role::Word,
                CluesIn::Column(clue) if clue == column => Role::Clue,
                CluesIn::RestOfRow if column > word => Role::Rest,
                _ => Role::LeftOut,
            };
            roles.push((Some(column), role));
            if role == Role::Rest {
                break;
            }
        }
    }
    if !roles.iter().any(|&(_, role)| role == Role::Word) {
        roles.insert(0, (None, Role::Word));
    }
    let shows_clues = roles
        .iter()
        .any(|(_, role)| matches!(role, Role::Clue | Role::Rest));
    if !shows_clues && list.entries().any(|entry| !entry.clue.is_empty()) {
        roles.push((None, Role::Clue));
    }
    roles
}

/// Gives a column a role. Words and clues change places if they must, as there are always words.
pub fn with_role(list: &List, chosen: Choices, column: usize, role: Role) -> Choices {
    let WordsIn::Column(word) = list.layout.words else {
        return chosen;
    };
    let clues = list.layout.clues;
    let clue = match clues {
        CluesIn::Column(clue) => Some(clue),
        CluesIn::RestOfRow => list.columns.iter().copied().find(|&it| it > word),
        CluesIn::Nowhere => None,
    };
    let spare = (list.columns.iter().copied()).find(|&it| it != word && Some(it) != clue);
    let (word, clues) = match role {
        Role::Word if clue == Some(column) => (column, CluesIn::Column(word)),
        Role::Word => (column, clue.map_or(CluesIn::Nowhere, CluesIn::Column)),
        Role::Clue if column == word => (clue.or(spare).unwrap_or(word), CluesIn::Column(column)),
        Role::Clue => (word, CluesIn::Column(column)),
        Role::Rest => (word, CluesIn::RestOfRow),
        Role::LeftOut if column != word => (word, CluesIn::Nowhere),
        // What follows moves up, as when a column of labels was taken for the words.
        Role::LeftOut => {
            let mut rest = list.columns.iter().copied().filter(|&it| it > word);
            let next = rest.next().or(clue).or(spare).unwrap_or(word);
            let clue = clue.filter(|&it| it != next).or_else(|| rest.next());
            (next, clue.map_or(CluesIn::Nowhere, CluesIn::Column))
        }
    };
    Choices {
        words: Some(WordsIn::Column(word)),
        clues: Some(clues),
        ..chosen
    }
}
