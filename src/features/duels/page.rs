//! Playing a friend's challenge.

use std::rc::Rc;

use yew::prelude::*;

use super::comparison::Comparison;
use super::invitation::{Invitation, invite_under};
use super::puzzles::{ChallengeGame, is_liar, mark};
use super::source::{ChallengeRound, free_play};
use crate::browser::intl::Named;
use crate::link::{Link, Shared};
use crate::rules::game::Variant;
use crate::rules::playable::Playable;
use crate::store::Record;
use crate::table::{AnySource, LinkProps, Scene, Table, use_sitting};
use crate::widgets::lazy::{lazy, part};
use crate::widgets::words::{Words, use_words};
use crate::widgets::{AlreadyPlayed, Answer};

#[component]
pub fn Challenge<G: ChallengeGame>(props: &LinkProps) -> Html {
    let (words, link, slot) = (use_words(), &props.link, props.slot());
    let source = ChallengeRound {
        link: link.clone(),
        slot,
    };
    let sitting = use_sitting::<G>(AnySource::new(source), props.visit);
    let title = is_liar(&link.shared).then(|| words.variant_title(Variant::Liar));
    let context = sitting.shown().map(|save| {
        let line = context(&link.shared, &save.round, &words);
        html! { <p class="context">{ line }</p> }
    });
    let ending = sitting.ended().map(|mut ended| {
        let (shared, result) = (link.clone(), ended.ending.result);
        ended.ending.above = Some(lazy(move || comparison(shared.clone(), result)));
        invite_under::<G>(ended, link.id)
    });
    let (link, takes_focus) = (link.clone(), sitting.table.has_moved_on);
    html! {
        <Table {title} {context} ..sitting.table_props()>
            { sitting.board(G::Style::default()) }
            { ending.unwrap_or_default() }
            if let Scene::AlreadyPlayed(result) = sitting.scene {
                { lazy(move || played_challenge(link.clone(), result, takes_focus)) }
            }
        </Table>
    }
}

/// The line under the title. It says so if the word can't be checked against our countries.
fn context(challenge: &Shared, round: &impl Playable, words: &Words) -> AttrValue {
    match *challenge {
        Shared::Hangman { alphabet, .. } if alphabet != words.lexicon().alphabet() => {
            words.challenge_context_language(&words.name(Named::Language, alphabet.language()))
        }
        Shared::Hangman { .. } if round.country().is_none() => words.challenge_context_word(),
        _ => words.challenge_context(is_liar(challenge), round.finished()),
    }
}

part! {
    duels: fn comparison(link: Rc<Link>, result: Record) -> Html {
        html! { <Comparison {link} {result} /> }
    }
}

part! {
    duels: fn played_challenge(link: Rc<Link>, result: Record, takes_focus: bool) -> Html {
        html! { <PlayedChallenge {link} {result} {takes_focus} /> }
    }
}

#[derive(Properties, PartialEq)]
struct PlayedProps {
    link: Rc<Link>,
    result: Record,
    takes_focus: bool,
}

#[component]
fn PlayedChallenge(
    &PlayedProps {
        ref link,
        result,
        takes_focus,
    }: &PlayedProps,
) -> Html {
    let words = use_words();
    let answer = match &link.shared {
        Shared::Hangman { answer, .. } => Some(Answer::Word(answer.clone().into())),
        Shared::HighLow { puzzle, .. } => Some(Answer::Number(puzzle.secret())),
        Shared::Words(_) => None,
    };
    let above = html! { <Comparison {link} {result} /> };
    let below =
        html! { <Invitation id={link.id} challenge={link.shared.answered(mark(&result))} /> };
    html! {
        <AlreadyPlayed {result} {takes_focus} {answer} {above} {below}
            onward={free_play(link, result.mode.game())} label={words.play_another()} />
    }
}
