//! Chooses which pieces of the wasm share a file.
//!
//! The splitter makes a piece for every set of parts that share code: hundreds, and most are tiny.
//! Joining two saves a request for each part that needs both, and gives needless bytes to each part
//! that needs only one. So a piece joins another wherever the requests are worth more.

use std::collections::BinaryHeap;

/// What one more file is taken to cost a part, in bytes before gzip.
const REQUEST: i64 = 3_200;

/// A set of parts, with a bit for each.
pub type Users = u128;

#[derive(Debug, PartialEq)]
pub struct Group {
    pub users: Users,
    pub bytes: usize,
    pub pieces: Vec<String>,
}

/// `weights` says how much each part's loading counts, in the order of their bits.
pub fn join(pieces: Vec<Group>, weights: &[i64]) -> Vec<Group> {
    let weight = |users: Users| -> i64 {
        let places = (0..weights.len()).filter(|place| users >> place & 1 == 1);
        places.map(|place| weights[place]).sum()
    };
    let gain = |one: &Group, other: &Group| {
        REQUEST * weight(one.users & other.users)
            - weight(one.users & !other.users) * other.bytes as i64
            - weight(other.users & !one.users) * one.bytes as i64
    };

    // The pair that gains the most is joined first, and comes back as a group in a new place.
    let (mut groups, mut pairs) = (Vec::<Option<Group>>::new(), BinaryHeap::new());
    let mut waiting = pieces;
    loop {
        for group in waiting.drain(..) {
            let gains = groups.iter().enumerate().filter_map(|(place, other)| {
                Some((gain(&group, other.as_ref()?), place, groups.len()))
            });
            pairs.extend(gains.filter(|&(gain, ..)| gain > 0));
            groups.push(Some(group));
        }
        let Some((_, one, other)) = pairs.pop() else {
            return groups.into_iter().flatten().collect();
        };
        if let (Some(first), Some(second)) = (&groups[one], &groups[other]) {
            waiting.push(Group {
                users: first.users | second.users,
                bytes: first.bytes + second.bytes,
                pieces: [&first.pieces[..], &second.pieces].concat(),
            });
            (groups[one], groups[other]) = (None, None);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces(weights: &[i64], groups: &[(Users, usize)]) -> Vec<String> {
        let named = groups
            .iter()
            .zip('a'..)
            .map(|(&(users, bytes), name)| Group {
                users,
                bytes,
                pieces: vec![name.into()],
            });
        let joined = join(named.collect(), weights);
        joined.iter().map(|group| group.pieces.concat()).collect()
    }

    #[test]
    fn a_tiny_piece_joins_one_that_its_parts_fetch_anyway() {
        let groups = [(0b011, 100), (0b111, 50_000), (0b100, 60_000)];
        assert_eq!(pieces(&[1, 1, 1], &groups), ["c", "ab"]);
    }

    #[test]
    fn a_part_that_counts_for_much_is_given_no_code_that_only_others_need() {
        let groups = [(0b01, 3_000), (0b11, 50_000)];
        assert_eq!(pieces(&[1, 1], &groups), ["ab"]);
        assert_eq!(pieces(&[1, 20], &groups), ["a", "b"]);
    }
}
