//! Which sentences say what came of an import.

use yew::AttrValue;

use crate::rules::game::Game;
use crate::store::{ImportError, Imported};
use crate::widgets::words::Words;
use crate::widgets::{Message, Tone};

pub fn added(imported: Imported, is_kept: bool, words: &Words) -> Message {
    let total: usize = imported.rounds.iter().sum();
    let tone = if imported == Imported::default() {
        Tone::Plain
    } else {
        Tone::Good
    };
    let mut message = match (is_kept, total) {
        (false, _) => {
            Message::new(Tone::Slip, words.imported_not_kept()).and(words.imported_rounds(total))
        }
        (true, 0) => Message::new(tone, words.imported_none()),
        (true, _) => Message::new(tone, words.imported_rounds(total)),
    };
    let games = Game::ALL
        .into_iter()
        .zip(imported.rounds)
        .filter(|_| total > 0);
    let games = games.map(|(game, count)| words.imported_of_game(&words.game_name(game), count));
    let more = [
        (imported.disputed > 0).then(|| words.imported_disputed(imported.disputed)),
        (imported.open_rounds > 0).then(|| words.imported_open(imported.open_rounds)),
        imported.place_in_a_set.then(|| words.imported_place()),
        (imported.sets > 0).then(|| words.imported_sets(imported.sets)),
        (imported.results > 0).then(|| words.imported_results(imported.results)),
        (imported.deleted > 0).then(|| words.imported_deleted(imported.deleted)),
        (imported.answers > 0).then(|| words.imported_answers(imported.answers)),
        imported.settings.then(|| words.imported_settings()),
        imported.memory.then(|| words.imported_memory()),
    ];
    for sentence in games.chain(more.into_iter().flatten()) {
        message = message.and(sentence);
    }
    message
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
