use super::*;
use crate::link::{Link, Mark, Route, Shared};
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Code;
use crate::table::Scene;

fn challenge(answer: &str) -> Source {
    Source::Link(Link::new(shared(answer)).into())
}

/// With its round's id. Each sender's link differs.
fn signed(id: u64, sender: u32) -> Source {
    Source::Link(Link::challenge(shared("Italy"), id, sender).into())
}

fn shared(answer: &str) -> Shared {
    Shared::Hangman {
        answer: answer.into(),
        clue: String::new(),
        country: Code::parse("IT"),
        alphabet: Alphabet::ENGLISH,
        chances: 5,
        theirs: Mark {
            won: true,
            count: 2,
            helped: false,
        },
    }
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

#[test]
fn a_reply_to_a_round_that_was_played_here_is_not_dealt() {
    let (storage, mut first) = first_visit(FREE);
    win(&mut first);
    let played = first.store.history().records()[0];
    let reply = Tab::open(&storage, signed(played.id, 2));
    assert_eq!(reply.sitting.scene, Scene::Settled(played));
    assert_eq!(reply.store.history().records(), [played]);
}

#[test]
fn all_links_to_one_round_share_it_here_and_after_merging() {
    let (storage, mut tab) = first_visit(signed(9, 1));
    miss(&mut tab);
    let mut other = Tab::open(&storage, signed(9, 2));
    assert_eq!(other.shown(), tab.shown());
    win(&mut other);

    let (storage, mut tablet) = first_visit(signed(9, 3));
    miss(&mut tablet);
    tablet
        .store
        .import(other.store.export().as_bytes())
        .unwrap();
    let played = other.store.history().records()[0];
    assert_eq!(
        Tab::open(&storage, signed(9, 3)).sitting.scene,
        Scene::Settled(played)
    );
}

#[test]
fn a_reply_to_a_link_of_the_first_release_is_known_to_whoever_played_that() {
    let (storage, mut tab) = first_visit(challenge("Italy"));
    win(&mut tab);
    let reply = signed(Link::new(shared("Italy")).id, 2);
    assert_eq!(Tab::open(&storage, reply).shown(), tab.shown());
}
