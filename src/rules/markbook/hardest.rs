//! The words that most pupils missed.

use std::cmp::Reverse;

use super::owners::by_pupil;
use super::{Class, Marks, SetResults};
use crate::rules::sets::Grade;
use crate::rules::sorting;

const MOST_HARDEST: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HardWord {
    /// The index of its set among those given, and its own in that set.
    pub set: usize,
    pub place: usize,
    /// How many pupils didn't find it at their first try, of how many who were asked. One with
    /// several results counts once, and has missed it if any of them did.
    pub missed: usize,
    pub asked: usize,
}

/// The hardest words of these sets, hardest first. If 10 pupils missed the hardest word at their
/// first try, these are the words missed by 6 or more. A word is listed once.
pub fn hardest(sets: &[SetResults], classes: &[Class]) -> Vec<HardWord> {
    let mut words = Vec::new();
    for (set, (results, pupils)) in sets.iter().zip(by_pupil(sets, classes)).enumerate() {
        for place in 0..results.words.len() {
            let count = |holds: fn(&Marks, usize) -> bool| {
                let has_any = |own: &&Vec<&Marks>| own.iter().any(|marks| holds(marks, place));
                pupils.iter().filter(has_any).count()
            };
            let word = HardWord {
                set,
                place,
                missed: count(Marks::has_missed),
                asked: count(Marks::was_asked),
            };
            let slips = (results.marks.iter()).map(|marks| match marks.answers[place].0 {
                Grade::Found(slips) => slips.into(),
                _ => 0,
            });
            words.push((word, slips.sum::<usize>()));
        }
    }
    sorting::sort_by_key(&mut words, |(word, slips)| Reverse((word.missed, *slips)));
    let worst = words.first().map_or(0, |(word, _)| word.missed);
    let entry = |word: &HardWord| sets[word.set].words[word.place].as_ref();
    let mut hard: Vec<HardWord> = Vec::new();
    for (word, _) in words
        .into_iter()
        .take_while(|(word, _)| 2 * word.missed > worst)
    {
        let is_listed =
            entry(&word).is_some() && hard.iter().any(|other| entry(other) == entry(&word));
        if !is_listed && hard.len() < MOST_HARDEST {
            hard.push(word);
        }
    }
    hard
}
