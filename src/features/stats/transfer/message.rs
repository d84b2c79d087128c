//! Which sentences say what came of an import.

use yew::AttrValue;

use crate::rules::game::Game;
use crate::store::{ImportError, Imported};
use crate::widgets::words::Words;
use crate::widgets::{Message, Tone};

/// How many of something an import brought, and the sentence that says so.
pub type Count = (usize, fn(&Words, usize) -> AttrValue);

/// Lists what came, by kind. `more` is what the games and the other features have to say.
pub fn added(imported: &Imported, more: &[Count], is_kept: bool, words: &Words) -> Message {
    let total: usize = imported.rounds.iter().sum();
    let games = Game::ALL
        .into_iter()
        .zip(imported.rounds)
        .filter(|&(_, count)| count > 0);
    let mut sentences = Vec::from_iter((total > 0).then(|| words.imported_rounds(total)));
    sentences
        .extend(games.map(|(game, count)| words.imported_of_game(&words.game_name(game), count)));
    sentences.extend((imported.disputed > 0).then(|| words.imported_disputed(imported.disputed)));
    sentences.extend((imported.open_rounds > 0).then(|| words.imported_open(imported.open_rounds)));
    sentences.extend(imported.place_in_a_set.then(|| words.imported_place()));
    let some = more.iter().filter(|&&(count, _)| count > 0);
    sentences.extend(some.map(|&(count, say)| say(words, count)));
    sentences.extend(imported.settings.then(|| words.imported_settings()));

    let mut sentences = sentences.into_iter();
    let first = match is_kept {
        false => Message::new(Tone::Slip, words.imported_not_kept()),
        true => match sentences.next() {
            Some(sentence) => Message::new(Tone::Good, sentence),
            None => Message::new(Tone::Plain, words.imported_none()),
        },
    };
    sentences.fold(first, Message::and)
}

pub fn cause(error: ImportError, words: &Words) -> AttrValue {
    match error {
        ImportError::TooLarge => words.file_too_large(),
        ImportError::Empty => words.file_empty(),
        ImportError::NotOurs => words.file_not_ours(),
        ImportError::CutOff => words.file_cut_off(),
        ImportError::Newer => words.file_newer(),
        ImportError::DamagedAtLine(line) => words.file_damaged_at_line(&line.to_string()),
        ImportError::DamagedRound(round) => words.file_damaged_round(round),
        ImportError::Damaged => words.file_damaged(),
        ImportError::NoRoom => words.file_no_room(),
    }
}
