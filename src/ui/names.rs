//! What the games, modes and places are called, and how numbers and lists are written.

use crate::rules::countries::Continent;
use crate::rules::game::Game;
use crate::rules::high_low::Range;
use crate::rules::rps::Opponent;
use crate::store::Mode;

pub fn game(game: Game) -> &'static str {
    match game {
        Game::Hangman => "Hangman",
        Game::HighLow => "High/Low",
        Game::Rps => "Rock, Paper, Scissors",
    }
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Countries(_) => "Countries",
        Mode::OwnWords => "Own words",
        Mode::Classic(Range::Twenty) => "0 to 20",
        Mode::Classic(Range::Hundred) => "0 to 100",
        Mode::Classic(Range::Thousand) => "0 to 1,000",
        Mode::Liar => "Liar",
        Mode::Reverse => "Reverse",
        Mode::Against(Opponent::Random) => "Random computer player",
        Mode::Against(Opponent::Cheater) => "The Cheater",
        Mode::Against(Opponent::MindReader) => "Mind Reader",
        Mode::Daily(_) => "Today’s three",
        Mode::Challenge(_) => "Challenges",
    }
}

pub fn continent(continent: Continent) -> &'static str {
    match continent {
        Continent::Africa => "Africa",
        Continent::Asia => "Asia",
        Continent::Europe => "Europe",
        Continent::NorthAmerica => "North America",
        Continent::SouthAmerica => "South America",
        Continent::Oceania => "Oceania",
    }
}

/// With commas between thousands.
pub fn number(number: impl Into<u32>) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", self::number(large / 1000), large % 1000),
    }
}

/// The singular or the plural form of a phrase, with the count in place of its `#`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    let mut phrase = String::new();
    for character in if count == 1 { one } else { many }.chars() {
        match character {
            '#' => phrase += &number(count as u32),
            other => phrase.push(other),
        }
    }
    phrase
}

/// "A, B and C", where the `last_joint` is " and ".
pub fn list(items: &mut dyn Iterator<Item = String>, last_joint: &str) -> String {
    let mut text = items.next().unwrap_or_default();
    let mut next = items.next();
    while let Some(item) = next {
        next = items.next();
        text += if next.is_some() { ", " } else { last_joint };
        text += &item;
    }
    text
}

pub fn chances_left(count: usize) -> String {
    counted(count, "# chance left", "# chances left")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!(
            [0_u32, 999, 1000, 1_040_005].map(number),
            ["0", "999", "1,000", "1,040,005"]
        );
        assert_eq!(
            [1, 2].map(|count| counted(count, "# miss", "# misses")),
            ["1 miss", "2 misses"]
        );
        assert_eq!(
            list(&mut ["A", "B", "C"].into_iter().map(String::from), " and "),
            "A, B and C"
        );
    }
}
