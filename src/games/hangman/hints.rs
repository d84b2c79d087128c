//! The clue, or the hints taken so far. Nothing here names the country.

use yew::prelude::*;

use crate::rules::countries::{Country, Hint, Wording};
use crate::rules::hangman::Puzzle;
use crate::widgets::words::Words;
use crate::widgets::{flag, picture_clue};

pub fn hints(puzzle: &Puzzle, taken: &[Hint], words: &Words) -> Html {
    html! {
        if let Some(picture) = picture_clue(&puzzle.clue) {
            { picture }
        } else if !puzzle.clue.is_empty() {
            <dl class="hints">
                <div><dt>{ words.clue() }</dt><dd><bdi translate="no">{ &puzzle.clue }</bdi></dd></div>
            </dl>
        } else if let Some(country) = puzzle.country().filter(|_| !taken.is_empty()) {
            <dl class="hints">
                { for taken.iter().map(|&hint| fact(hint, country, words)) }
            </dl>
        }
    }
}

fn fact(hint: Hint, country: Country, words: &Words) -> Html {
    let (term, value) = match hint {
        Hint::Region => (
            words.region(),
            words.country(country, Wording::Region).into(),
        ),
        Hint::Capital => (
            words.capital(),
            words.country(country, Wording::Capital).into(),
        ),
        Hint::Flag => (words.flag(), flag(country, flag_stand_in(country, words))),
    };
    html! { <div><dt>{ term }</dt><dd>{ value }</dd></div> }
}

/// A hint as good as the flag, for those who can't see it or whose flag didn't load.
pub fn flag_stand_in(country: Country, words: &Words) -> AttrValue {
    let near = country.flag_stand_in();
    near.map(|near| words.hint_flag_stand_in(&words.country_with_article(near)))
        .unwrap_or_default()
}
