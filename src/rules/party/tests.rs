use super::Side::{One, Two};
use super::*;
use crate::rules::alphabet::{Alphabet, Script};
use crate::rules::countries::Continent;
use crate::rules::countries::Lexicon;
use crate::rules::game::Game;
use crate::rules::hangman::{Chances, Pool};
use crate::rules::high_low::{NumberError, Range};
use crate::rules::rng::Rng;
use crate::rules::rps::Throw::{self, Paper, Rock, Scissors};
use crate::rules::sets::{Entry, Fault, WordSet};

fn hidden(word: &str, usual: &str) -> Result<Play, Fault> {
    hide_word(word, "", &[Alphabet::of(usual).unwrap()], Chances::USUAL)
}

fn teams(words: &[&str]) -> Teams {
    let set = WordSet::new(
        "",
        Alphabet::ENGLISH,
        words.iter().map(|word| Entry::new(word, "")).collect(),
    );
    Teams::new((0..words.len()).filter_map(|place| set.puzzle(place)))
}

fn try_letters(teams: &mut Teams, letters: &str) {
    for letter in letters.chars() {
        teams.round_mut().unwrap().try_letter(letter).unwrap();
    }
}

#[test]
fn a_secret_keeps_the_usual_alphabet_wherever_that_has_its_letters() {
    let language = |word, usual| match hidden(word, usual) {
        Ok(Play::Hangman(round)) => round.puzzle().alphabet.language(),
        other => panic!("{other:?}"),
    };
    let languages = [("sol", "es"), ("año", "en"), ("їжак", "es"), ("cat", "uk")]
        .map(|(word, usual)| language(word, usual));
    assert_eq!(languages, ["es", "es", "uk", "en"]);
}

#[test]
fn a_secret_that_cannot_be_played_is_refused() {
    assert_eq!(hidden(" 12 ", "en"), Err(Fault::NoLetter));
    assert_eq!(hidden("שלום", "en"), Err(Fault::Script(Script("Hebr"))));
    assert_eq!(hidden(&"a".repeat(41), "en"), Err(Fault::WordTooLong));
    assert_eq!(
        hide_number("101", Range::Hundred),
        Err(NumberError::AboveMax)
    );
}

#[test]
fn the_guesser_scores_by_solving_and_else_the_setter_and_roles_swap_across_games() {
    let mut series = Series::default();
    series.begin(hidden("a", "en").unwrap());
    for _twice in 0..2 {
        series.change(Game::Hangman, |bout| match &mut bout.play {
            Play::Hangman(round) => _ = round.try_letter('a'),
            other => panic!("{other:?}"),
        });
    }
    assert_eq!((series.score, series.setter), ([0, 1], Two));

    series.begin(hide_number("7", Range::Hundred).unwrap());
    series.change(Game::HighLow, |bout| match &mut bout.play {
        Play::HighLow(round) => round.give_up(),
        other => panic!("{other:?}"),
    });
    assert_eq!((series.score, series.setter), ([0, 2], One));
}

#[test]
fn throws_come_in_either_order_and_cannot_be_changed() {
    let mut throws = Throws::default();
    let made: [(Side, Throw); 9] = [
        (One, Rock),
        (One, Paper),
        (Two, Paper),
        (Two, Rock),
        (One, Rock),
        (Two, Scissors),
        (One, Paper),
        (One, Scissors),
        (Two, Rock),
    ];
    let taken = made.map(|(side, throw)| throws.throw(side, throw));
    assert_eq!(taken.iter().filter(|&&taken| !taken).count(), 1);
    assert_eq!((throws.wins(One), throws.winner()), (0, Some(Two)));
    assert!(!throws.throw(One, Rock));
}

#[test]
fn a_hit_keeps_the_turn_a_miss_passes_it_and_the_last_letter_scores() {
    let mut teams = teams(&["owl", "hen"]);
    try_letters(&mut teams, "ow");
    assert_eq!(teams.turn(), Some(One));
    try_letters(&mut teams, "zl");
    assert_eq!((teams.turn(), teams.score()), (None, [0, 1]));

    teams.next_word();
    assert_eq!(teams.turn(), Some(Two));
    teams
        .round_mut()
        .unwrap()
        .try_name("pen", &Lexicon::ENGLISH)
        .unwrap();
    teams
        .round_mut()
        .unwrap()
        .try_name("hen", &Lexicon::ENGLISH)
        .unwrap();
    assert_eq!(
        (teams.score(), teams.tiles(), teams.win()),
        ([1, 1], [5, 1], Win::OnLetters(One))
    );
}

#[test]
fn undoing_walks_back_through_every_state_and_each_replays() {
    let (mut rng, fresh) = (Rng::new(2), teams(&["owl", "sea lion", "ox"]));
    for _ in 0..50 {
        let (mut teams, mut states) = (fresh.clone(), Vec::new());
        while teams.round().is_some() {
            let before = teams.clone();
            if !teams.next_word() {
                _ = teams
                    .round_mut()
                    .unwrap()
                    .try_letter(char::from(b'a' + rng.below(26) as u8));
            }
            states.extend((teams != before).then_some(before));
            assert_eq!(
                fresh
                    .clone()
                    .replayed(teams.moves().map(Vec::from).collect())
                    .as_ref(),
                Some(&teams)
            );
        }
        for state in states.iter().rev() {
            teams.undo();
            assert_eq!(teams, *state);
        }
        assert!(!teams.can_undo());
    }
    assert_eq!(fresh.replayed(vec![Vec::new(); 2]), None);
}

#[test]
fn every_pool_gives_nine_different_countries_of_its_own() {
    let continents = Continent::ALL.map(Pool::Continent);
    for pool in [Pool::World, Pool::Populous, Pool::Practice]
        .into_iter()
        .chain(continents)
    {
        let drawn = Teams::draw(pool, &[], 3);
        let is_new =
            |place: usize| pool.holds(drawn[place]) && !drawn[..place].contains(&drawn[place]);
        assert!(drawn.len() == 9 && (0..9).all(is_new), "{pool:?}");
    }
}
