//! The card for lessons on the statistics page.

use yew::prelude::*;

use super::saved::{answers, scores};
use super::study_day::use_study_day;
use crate::rules::countries::Country;
use crate::rules::hangman::Standing;
use crate::rules::learn::{Fact, Kind, Knowledge, Recall};
use crate::rules::sorting;
use crate::widgets::store::use_stored;
use crate::widgets::words::use_words;
use crate::widgets::{Bar, Figure};

struct Counts {
    days: usize,
    answers: usize,
    tests: usize,
    /// In the order of [`Kind::ALL`].
    known: [usize; 3],
    /// How many words of sets are known, and how many have been seen.
    words: (usize, usize),
}

#[component]
pub fn LearnStats() -> Html {
    let (words, today) = (use_words(), use_study_day());
    let counts = use_stored(today, |store, &day| {
        let (all, tests) = (answers(store), scores(store));
        let knowledge = Knowledge::of(&all, day);
        let is_known = |fact| knowledge.standing(fact) == Standing::Known;
        let facts = all.iter().map(|answer| answer.fact);
        let mut seen: Vec<_> = facts
            .filter(|&fact| fact.country().is_none() && knowledge.has_seen(fact))
            .collect();
        sorting::sort_by(&mut seen, Ord::cmp);
        seen.dedup();
        let count = |recall| all.iter().filter(|it| it.recall == recall).count();
        Counts {
            days: all.chunk_by(|one, next| one.day == next.day).count(),
            // Taking back "I know it" is no answer, and nor is what it took back.
            answers: (all.len() - count(Recall::Shown)).saturating_sub(2 * count(Recall::Unpassed)),
            tests: tests.len(),
            known: Kind::ALL.map(|kind| {
                Country::all()
                    .filter(|&it| is_known(Fact::Country(it, kind)))
                    .count()
            }),
            words: (
                seen.iter().filter(|&&fact| is_known(fact)).count(),
                seen.len(),
            ),
        }
    });
    html! {
        <section class="card learn" data-testid="learning-stats">
            <h2>{ words.stats_learning() }</h2>
            <dl class="figures">
                <Figure term={words.stats_study_days()} value={counts.days as u32} />
                <Figure term={words.stats_answers()} value={counts.answers as u32} />
                <Figure term={words.stats_tests()} value={counts.tests as u32} />
            </dl>
            if counts.days > 0 {
                <div class="mode">
                    <h3>{ words.stats_known() }</h3>
                    <ul class="bars">
                        for (kind, known) in Kind::ALL.into_iter().zip(counts.known) {
                            <Bar label={words.kind_name(kind)} value={known as u32} most={Country::COUNT as u32} />
                        }
                        if counts.words.1 > 0 {
                            <Bar label={words.stats_words()} value={counts.words.0 as u32} most={counts.words.1 as u32} />
                        }
                    </ul>
                </div>
            }
        </section>
    }
}
