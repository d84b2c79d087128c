use super::*;
use crate::link::{Link, Mark, Route, Shared};
use crate::rules::countries::Code;

fn challenge(answer: &str) -> Source {
    let shared = Shared::Hangman {
        answer: answer.into(),
        clue: String::new(),
        country: Code::parse("IT"),
        chances: 5,
        theirs: Mark {
            won: true,
            count: 2,
            helped: false,
        },
    };
    Source::Link(Link::new(shared).into())
}

#[test]
fn a_challenge_keeps_its_result_and_leads_to_free_play() {
    let (storage, mut tab) = first_visit(challenge("Italy"));
    win(&mut tab);
    assert_eq!(Tab::open(&storage, challenge("Italy")).shown(), tab.shown());
    tab.command(Command::Again);
    assert_eq!(tab.sitting.onward, Some(Route::Hangman));
}

#[test]
fn a_link_cannot_pass_its_own_text_off_as_a_country() {
    let code = |answer| first_visit(challenge(answer)).1.shown().round.puzzle().code;
    assert_eq!(
        (code("Italy"), code("Spain"), code("bother")),
        (Code::parse("IT"), None, None)
    );
}
