//! One class's page of the markbook: its pupils by its sets.

use std::collections::HashMap;

use super::names::Name;
use super::{Class, SetResults};
use crate::rules::sets::Activity;
use crate::rules::sorting;

/// Near names are looked for among no more pupils than this, since each is compared with each.
const MOST_COMPARED: usize = 250;

#[derive(Clone, Debug, PartialEq)]
pub struct Book {
    /// The columns, oldest first. A set has one for each way in which it was used.
    pub sets: Vec<SetResults>,
    pub lines: Vec<Line>,
}

/// One pupil's row.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub name: String,
    pub is_on_roster: bool,
    /// For each column, the indexes of this pupil's results in it, the latest first.
    pub results: Vec<Vec<usize>>,
}

impl Book {
    /// `owners` is what [`classes_of`](super::classes_of) gives. It has every term, and its lines are in no order.
    pub fn of(class: &Class, sets: &[SetResults], owners: &[Vec<u32>]) -> Self {
        let mut columns = Vec::new();
        for (set, owners) in sets.iter().zip(owners) {
            for activity in Activity::ALL {
                let mut owners = owners.iter();
                let column = set.only(|it| {
                    owners.next() == Some(&class.id) && it.sheet.pupil.activity == activity
                });
                columns.extend((!column.marks.is_empty()).then_some(column));
            }
        }
        sorting::sort_by_key(&mut columns, |set| {
            (set.begun(), set.title.len(), set.title.clone())
        });

        let register = class.register();
        let line = |name: &str, is_on_roster| Line {
            name: name.into(),
            is_on_roster,
            results: vec![Vec::new(); columns.len()],
        };
        let mut lines: Vec<_> = register
            .pupils
            .iter()
            .map(|(_, name)| line(name, true))
            .collect();
        let on_roster = register.pupils.iter().map(|(name, _)| name.clone());
        let mut by_name: HashMap<Name, usize> = on_roster.zip(0..).collect();
        let mut by_text: HashMap<&str, usize> = HashMap::new();
        for (column, set) in columns.iter().enumerate() {
            for (place, marks) in set.marks.iter().enumerate() {
                let row = *by_text.entry(marks.name()).or_insert_with(|| {
                    let name = register.pupil(marks.name());
                    *by_name.entry(Name::new(name)).or_insert_with(|| {
                        lines.push(line(name, false));
                        lines.len() - 1
                    })
                });
                lines[row].results[column].push(place);
            }
        }
        Self {
            sets: columns,
            lines,
        }
    }

    /// Leaves out the sets of earlier terms, and the pupils who had only those.
    pub fn since(mut self, time: u64) -> Self {
        let earlier = self.sets.partition_point(|set| set.begun() < time);
        self.sets.drain(..earlier);
        self.lines
            .iter_mut()
            .for_each(|line| _ = line.results.drain(..earlier));
        self.lines
            .retain(|line| line.is_on_roster || line.results.iter().any(|it| !it.is_empty()));
        self
    }

    /// The pupils who have no result in a column. With a roster, only those on it count.
    pub fn missing(&self, column: usize) -> impl Iterator<Item = &str> {
        let has_roster = self.lines.iter().any(|line| line.is_on_roster);
        let pupils = self
            .lines
            .iter()
            .filter(move |line| line.is_on_roster == has_roster);
        pupils
            .filter(move |line| line.results[column].is_empty())
            .map(|line| &*line.name)
    }

    /// Pairs of names that may be one pupil's. The second of each is the one to keep. Two pupils who
    /// have both handed in the same two sets are taken to be two.
    pub fn near_names(&self, class: &Class) -> Vec<(&str, &str)> {
        let lines = self.lines.iter().take(MOST_COMPARED);
        let lines: Vec<_> = lines.map(|line| (line, Name::new(&line.name))).collect();
        let rank = |line: &Line| (line.is_on_roster, line.name.len(), line.name.clone());
        let mut pairs = Vec::new();
        for (from, name) in lines.iter().filter(|(line, _)| !line.is_on_roster) {
            for (to, other) in &lines {
                let is_apart = || {
                    class
                        .apart
                        .iter()
                        .any(|(one, other)| (one, other) == (&from.name, &to.name))
                };
                let have_both =
                    |(ours, theirs): (&Vec<_>, &Vec<_>)| !ours.is_empty() && !theirs.is_empty();
                let clashes = || {
                    from.results
                        .iter()
                        .zip(&to.results)
                        .filter(|&pair| have_both(pair))
                        .count()
                        > 1
                };
                if name.is_near(other) && rank(from) < rank(to) && !is_apart() && !clashes() {
                    pairs.push((&*from.name, &*to.name));
                }
            }
        }
        pairs
    }
}
