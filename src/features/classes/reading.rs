//! The stored results, joined with the sets that this device has.

use std::collections::{HashMap, HashSet};

use super::saved::{sheets, versions};
use crate::features::sets::{Item, Shelved};
use crate::link::Link;
use crate::rules::countries::Lexicon;
use crate::rules::markbook::{SetResults, Sheet};
use crate::rules::sets::Version;
use crate::rules::sorting;
use crate::store::Store;

/// The results of every set that has any.
pub fn all_results(store: &Store, lexicon: &Lexicon) -> Vec<SetResults> {
    join(versions(store), sheets(store, None), &links(store, lexicon))
}

/// The results of one set, by the id of its family or of any of its versions.
pub fn results_of(id: u64, store: &Store, lexicon: &Lexicon) -> Option<SetResults> {
    let mut versions = versions(store);
    let family = versions
        .iter()
        .find(|it| it.id == id)
        .map_or(id, |it| it.family);
    versions.retain(|version| version.family == family);
    let mut ids: Vec<_> = versions.iter().map(|version| version.id).collect();
    ids.extend((!ids.contains(&id)).then_some(id));
    let sheets = ids.into_iter().flat_map(|id| sheets(store, Some(id)));
    join(versions, sheets.collect(), &links(store, lexicon)).pop()
}

/// The links of the sets on this device: those on the shelf, and then their earlier versions.
fn links(store: &Store, lexicon: &Lexicon) -> Vec<Link> {
    let mut earlier = store.all::<Shelved>("");
    sorting::sort_by(&mut earlier, |one, other| other.changed.cmp(&one.changed));
    let shelved = Item::all(store, lexicon).into_iter();
    let links = shelved
        .filter_map(|item| item.link)
        .chain(earlier.into_iter().map(|kept| kept.value.link));
    let mut listed = HashSet::new();
    links.filter(|link| listed.insert(link.id)).collect()
}

fn join(mut versions: Vec<Version>, sheets: Vec<Sheet>, links: &[Link]) -> Vec<SetResults> {
    let mut families: HashMap<u64, u64> = versions.iter().map(|it| (it.id, it.family)).collect();
    let mut by_family: HashMap<u64, Vec<Sheet>> = HashMap::new();
    for sheet in sheets {
        // Results outlive a version that was damaged.
        let family = families.entry(sheet.version).or_insert_with(|| {
            let (id, family) = (sheet.version, sheet.version);
            versions.push(Version {
                id,
                family,
                ..Version::default()
            });
            family
        });
        by_family.entry(*family).or_default().push(sheet);
    }
    let results = |(family, sheets): (u64, Vec<Sheet>)| {
        let has_results = |it: &&Version| {
            it.family == family && sheets.iter().any(|sheet| sheet.version == it.id)
        };
        let versions: Vec<_> = versions.iter().filter(has_results).cloned().collect();
        let own = links.iter().filter(|link| link.family() == family);
        let sets: Vec<_> = own
            .filter_map(|link| Some((link.id, link.word_set()?.clone())))
            .collect();
        SetResults::join(&versions, &sets, sheets)
    };
    by_family.into_iter().map(results).collect()
}
