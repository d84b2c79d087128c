//! Each game's round as JSON: its puzzle, then its moves.

use super::Mode;
use super::json::Json;
use super::memory::{MOST_REMEMBERED, read_exchanges, write_exchanges};
use super::record::{code_from_json, code_to_json, id_from_json, id_to_json};
use crate::rules::game::Game;
use crate::rules::hangman::{self, Chances, Move};
use crate::rules::high_low::{self, Host, Range, Reply, Reverse};
use crate::rules::round::Round;
use crate::rules::rps::{Length, Match, Opponent, Progress, Throw};
use crate::rules::words::{MAX_CLUE, MAX_WORD};

pub fn write(round: &Round) -> Json {
    match round {
        Round::Hangman(round) => write_hangman(round),
        Round::HighLow(round) => write_high_low(round),
        Round::Reverse(round) => write_reverse(round),
        Round::Rps(contest) => write_match(contest.progress()),
    }
}

pub fn read(mode: Mode, json: &Json) -> Option<Round> {
    match mode.game() {
        Game::Hangman => read_hangman(json).map(Round::Hangman),
        Game::HighLow if mode == Mode::Reverse => read_reverse(json).map(Round::Reverse),
        Game::HighLow => read_high_low(json).map(Round::HighLow),
        Game::Rps => read_match(json).map(Round::Rps),
    }
}

fn write_hangman(round: &hangman::Round) -> Json {
    let puzzle = round.puzzle();
    let write_move = |made: &Move| match made {
        Move::Letter(letter) => Json::Text(String::from(*letter)),
        Move::RightName => Json::text("solved"),
        Move::WrongName(name) => Json::Text(format!("not {name}")),
        Move::Hint => Json::text("hint"),
        Move::GiveUp => Json::text("gave up"),
    };
    Json::object()
        .with("answer", Json::text(&puzzle.answer))
        .with("clue", Json::text(&puzzle.clue))
        .with("country", code_to_json(puzzle.code))
        .with("chances", Json::Int(puzzle.chances.count().into()))
        .with(
            "moves",
            Json::List(round.moves().iter().map(write_move).collect()),
        )
}

fn read_hangman(json: &Json) -> Option<hangman::Round> {
    let text = |name, most| {
        json.get(name)
            .as_text()
            .filter(|text| text.chars().count() <= most)
    };
    let puzzle = hangman::Puzzle {
        answer: text("answer", MAX_WORD)?.into(),
        clue: text("clue", MAX_CLUE)?.into(),
        code: code_from_json(json.get("country"))?,
        chances: Chances::new(json.get("chances").as_int()?)?,
    };
    let mut moves = Vec::new();
    for made in json.get("moves").as_list()? {
        moves.push(match made.as_text()? {
            "solved" => Move::RightName,
            "hint" => Move::Hint,
            "gave up" => Move::GiveUp,
            letter if letter.len() == 1 => Move::Letter(letter.chars().next()?),
            other => Move::WrongName(other.strip_prefix("not ")?.into()),
        });
    }
    hangman::Round::restore(puzzle, moves)
}

fn write_high_low(round: &high_low::Round) -> Json {
    let puzzle = round.puzzle();
    let lie_at = match puzzle.host() {
        Host::Liar { lie_at: Some(turn) } => Json::Int(turn.into()),
        _ => Json::Null,
    };
    let guesses = round
        .turns()
        .iter()
        .map(|turn| Json::Int(turn.guess.into()));
    Json::object()
        .with("max", Json::Int(puzzle.range().max().into()))
        .with("secret", Json::Int(puzzle.secret().into()))
        .with("liar", Json::Bool(puzzle.host() != Host::Honest))
        .with("lieAt", lie_at)
        .with("guesses", Json::List(guesses.collect()))
        .with("helped", Json::Bool(round.helped()))
        .with("gaveUp", Json::Bool(round.gave_up()))
}

fn read_high_low(json: &Json) -> Option<high_low::Round> {
    let max = json.get("max").as_int::<u16>()?;
    let range = Range::ALL
        .into_iter()
        .find(|&range| Range::max(range) == max)?;
    let host = match json.get("liar").is_true() {
        true => Host::Liar {
            lie_at: json.get("lieAt").as_int(),
        },
        false => Host::Honest,
    };
    let mut round = high_low::Round::new(high_low::Puzzle::new(
        range,
        json.get("secret").as_int()?,
        host,
    )?);
    if json.get("helped").is_true() {
        round.mark_helped();
    }
    for guess in json.get("guesses").as_list()? {
        round.guess(guess.as_int()?).ok()?;
    }
    if json.get("gaveUp").is_true() {
        round.give_up();
    }
    Some(round)
}

const REPLIES: [(Reply, &str); 3] = [
    (Reply::Higher, "higher"),
    (Reply::Lower, "lower"),
    (Reply::Correct, "correct"),
];

fn write_reverse(round: &Reverse) -> Json {
    let write_answer = |&(guess, reply): &(u16, Reply)| {
        let name = REPLIES
            .iter()
            .find(|entry| entry.0 == reply)
            .map_or("", |entry| entry.1);
        Json::object()
            .with("guess", Json::Int(guess.into()))
            .with("reply", Json::text(name))
    };
    Json::object().with("seed", id_to_json(round.seed())).with(
        "answers",
        Json::List(round.answers().iter().map(write_answer).collect()),
    )
}

fn read_reverse(json: &Json) -> Option<Reverse> {
    let mut answers = Vec::new();
    for answer in json.get("answers").as_list()? {
        let name = answer.get("reply").as_text()?;
        let (reply, _) = REPLIES.iter().find(|entry| entry.1 == name)?;
        answers.push((answer.get("guess").as_int()?, *reply));
    }
    Reverse::restore(id_from_json(json.get("seed"))?, answers)
}

fn write_match(progress: &Progress) -> Json {
    let (length_name, length) = match progress.length {
        Length::FirstTo(goal) => ("firstTo", goal),
        Length::Throws(count) => ("throws", count),
    };
    Json::object()
        .with("opponent", Json::text(progress.opponent.key()))
        .with(length_name, Json::Int(length.into()))
        .with("seed", id_to_json(progress.seed))
        .with("memory", Json::Text(write_exchanges(&progress.memory)))
        .with("played", Json::Text(write_exchanges(&progress.exchanges)))
        .with(
            "onTable",
            progress
                .on_table
                .map_or(Json::Null, |throw| Json::Text(throw.letter().into())),
        )
        .with(
            "peekedAt",
            progress
                .peeked_at
                .map_or(Json::Null, |turn| Json::Int(turn as i64)),
        )
        .with("gaveUp", Json::Bool(progress.gave_up))
}

/// Only ties can make a match this long, and replaying a longer one would stall the page.
const LONGEST_MATCH: usize = 5_000;

fn read_match(json: &Json) -> Option<Match> {
    let opponent = json.get("opponent").as_text()?;
    let count = |name| json.get(name).as_int::<u8>().filter(|&count| count > 0);
    let exchanges =
        |name, most| read_exchanges(json.get(name).as_text()?).filter(|all| all.len() <= most);
    Some(Match::resume(Progress {
        opponent: Opponent::ALL
            .into_iter()
            .find(|known| known.key() == opponent)?,
        length: count("firstTo")
            .map(Length::FirstTo)
            .or(count("throws").map(Length::Throws))?,
        seed: id_from_json(json.get("seed"))?,
        memory: exchanges("memory", MOST_REMEMBERED)?,
        exchanges: exchanges("played", LONGEST_MATCH)?,
        on_table: json
            .get("onTable")
            .as_text()
            .and_then(|text| Throw::from_letter(text.chars().next()?)),
        peeked_at: json.get("peekedAt").as_int(),
        gave_up: json.get("gaveUp").is_true(),
    }))
}
