//! Which class and which pupil each result belongs to.

use std::collections::HashMap;

use super::names::Name;
use super::{Class, Marks, SetResults};

/// The id of the class that each of a set's results belongs to. That is the one that it was put in,
/// or else the one whose roster has its name. Of several such, the one with most of the set's results.
pub fn classes_of(sets: &[SetResults], classes: &[Class]) -> Vec<Vec<u32>> {
    let registers: Vec<_> = classes
        .iter()
        .map(|class| (class.id, class.register()))
        .collect();
    let mut listing: HashMap<&str, Vec<u32>> = HashMap::new();
    let mut all = Vec::new();
    for set in sets {
        let mut options = Vec::new();
        for marks in &set.marks {
            let put_in = marks
                .sheet
                .class
                .filter(|&id| classes.iter().any(|it| it.id == id));
            let listed = listing.entry(marks.name()).or_insert_with(|| {
                let lists_it = registers
                    .iter()
                    .filter(|(_, it)| !it.candidates(marks.name()).is_empty());
                lists_it.map(|(id, _)| *id).collect()
            });
            options.push(put_in.map_or_else(|| listed.clone(), |id| vec![id]));
        }
        let sure = |&id: &u32| options.iter().filter(|option| option[..] == [id]).count();
        let counts: HashMap<_, _> = classes
            .iter()
            .map(|class| (class.id, sure(&class.id)))
            .collect();
        let likeliest =
            |option: &Vec<u32>| option.iter().rev().copied().max_by_key(|id| counts[id]);
        all.push(
            options
                .iter()
                .map(|option| likeliest(option).unwrap_or_default())
                .collect(),
        );
    }
    all
}

/// Each set's results, grouped as the markbook's rows are. A pupil may have several, such as one
/// for practice and one for a test.
pub fn by_pupil<'a>(sets: &'a [SetResults], classes: &[Class]) -> Vec<Vec<Vec<&'a Marks>>> {
    let registers: HashMap<_, _> = classes.iter().map(|it| (it.id, it.register())).collect();
    let mut names = HashMap::new();
    let group = |(set, owners): (&'a SetResults, Vec<u32>)| {
        let mut pupils: HashMap<_, Vec<_>> = HashMap::new();
        for (marks, class) in set.marks.iter().zip(owners) {
            let typed = marks.name();
            let name = names.entry((class, typed)).or_insert_with(|| {
                Name::new(registers.get(&class).map_or(typed, |it| it.pupil(typed)))
            });
            pupils.entry((class, name.clone())).or_default().push(marks);
        }
        pupils.into_values().collect()
    };
    sets.iter()
        .zip(classes_of(sets, classes))
        .map(group)
        .collect()
}

pub fn pupil_count(set: &SetResults, classes: &[Class]) -> usize {
    by_pupil(std::slice::from_ref(set), classes)[0].len()
}
