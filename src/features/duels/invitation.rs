//! Challenging a friend to the round just played.

use yew::prelude::*;

use super::puzzles::{ChallengeGame, is_liar, mark};
use super::signature::use_signature;
use crate::link::{Link, Route, Shared};
use crate::table::Ended;
use crate::widgets::lazy::{lazy, part};
use crate::widgets::words::use_words;
use crate::widgets::{Details, LinkPanel};

/// A game's own ending, with a challenge to the same puzzle under it.
pub fn ending_with_invitation<G: ChallengeGame>(ended: Ended<G::Round>) -> Html {
    let id = ended.save.id;
    invite_under::<G>(ended, id)
}

/// Adds the challenge card to an ending. `id` is the original round's, and every reply keeps it.
pub fn invite_under<G: ChallengeGame>(mut ended: Ended<G::Round>, id: u64) -> Html {
    let challenge = G::challenge(&ended.save.round, mark(&ended.ending.result));
    ended.ending.below = Some(lazy(move || invitation(id, challenge.clone())));
    G::ending(ended)
}

part! {
    duels: fn invitation(id: u64, challenge: Shared) -> Html {
        html! { <Invitation {id} {challenge} /> }
    }
}

#[derive(Properties, PartialEq)]
pub struct InvitationProps {
    pub id: u64,
    pub challenge: Shared,
}

#[component]
pub fn Invitation(&InvitationProps { id, ref challenge }: &InvitationProps) -> Html {
    let (words, signature) = (use_words(), use_signature(id));
    let link = signature.map(|signature| Link::challenge(challenge.clone(), id, signature));
    let label = match is_liar(challenge) {
        true => words.challenge_link_liar(),
        false => words.challenge_link(),
    };
    html! { <InvitationCard {label} route={link.map(|link| Route::Play(link.code))} /> }
}

#[derive(Properties, PartialEq)]
pub struct InvitationCardProps {
    pub label: AttrValue,
    /// `None` until the link has been signed.
    pub route: Option<Route>,
}

#[component]
pub fn InvitationCard(InvitationCardProps { label, route }: &InvitationCardProps) -> Html {
    let words = use_words();
    html! {
        <Details class="card challenge" summary={words.challenge_a_friend()}>
            if let Some(route) = route.clone() {
                <LinkPanel id="challenge-link" {label} {route} title={words.challenge_a_friend()} />
            }
        </Details>
    }
}
