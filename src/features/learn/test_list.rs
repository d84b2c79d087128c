//! The page that lists the tests of countries, each with the player's best score.

use yew::prelude::*;

use super::saved::scores;
use super::subject::Subject;
use crate::games::hangman::pool_name;
use crate::link::Route;
use crate::rules::countries::{Continent, Country};
use crate::rules::hangman::Pool;
use crate::rules::learn::{Kind, Score};
use crate::widgets::Frame;
use crate::widgets::place::use_place;
use crate::widgets::store::use_stored;
use crate::widgets::words::use_words;

#[component]
pub fn TestList() -> Html {
    use_place();
    let (words, scores) = (use_words(), use_stored((), |store, ()| scores(store)));
    let test = |pool, kind| {
        let key = Subject::Quiz(pool, kind).key();
        let taken = scores.iter().filter(|line| line.test == key);
        let best = Score::best(taken.map(|line| line.score));
        let is_perfect = best.is_some_and(|best| best.right == best.count);
        html! {
            <a class={classes!("button", is_perfect.then_some("perfect"))} href={Route::Quiz(key).href()}>
                <span class="spoken">{ pool_name(pool, &words) }{ " " }</span>
                { words.kind_name(kind) }
                if let Some(best) = best {
                    <small>{ " " }{ words.tests_best(best.right, best.count) }</small>
                }
            </a>
        }
    };
    let pools = Continent::ALL
        .map(Pool::Continent)
        .into_iter()
        .chain([Pool::World]);
    html! {
        <Frame title={words.tests_title()} back={Route::Atlas}>
            <main class="sheet wide learn test-list">
                <p>{ words.tests_intro() }</p>
                <div class="columns">
                    for pool in pools {
                        <section class="card">
                            <h2>
                                { pool_name(pool, &words) }
                                <span class="note">
                                    { " " }{ words.atlas_found(Country::all().filter(|&it| pool.holds(it)).count()) }
                                </span>
                            </h2>
                            <div class="row">{ for Kind::ALL.map(|kind| test(pool, kind)) }</div>
                        </section>
                    }
                </div>
            </main>
        </Frame>
    }
}
