//! Chooses which pieces of the wasm share a file.
//!
//! The splitter makes a piece for every set of parts that share code: hundreds, and most are tiny.
//! Joining two saves a request for each part that needs both, and gives needless bytes to each part
//! that needs only one. So a piece joins another wherever the requests are worth more.

/// What one more file is taken to cost a part, in bytes before gzip.
const REQUEST: i64 = 10_000;

/// A needless byte counts so many times in a part that is a first screen.
const FIRST_SCREEN: i64 = 100;

/// A set of parts, with a bit for each.
pub type Users = u128;

#[derive(Debug, PartialEq)]
pub struct Group {
    pub users: Users,
    pub bytes: usize,
    pub pieces: Vec<String>,
}

pub fn join(mut waiting: Vec<Group>, first_screens: Users) -> Vec<Group> {
    let weight = |users: Users| {
        let first = i64::from((users & first_screens).count_ones());
        i64::from(users.count_ones()) + first * (FIRST_SCREEN - 1)
    };
    let gain = |one: &Group, other: &Group| {
        REQUEST * i64::from((one.users & other.users).count_ones())
            - weight(one.users & !other.users) * other.bytes as i64
            - weight(other.users & !one.users) * one.bytes as i64
    };

    // The smallest first: each joins the one that gains the most, or else stays as it is.
    let mut joined = Vec::new();
    while let Some(smallest) = (0..waiting.len()).min_by_key(|&place| waiting[place].bytes) {
        let group = waiting.remove(smallest);
        let partners = waiting.iter_mut().filter(|other| gain(&group, other) > 0);
        match partners.max_by_key(|other| gain(&group, other)) {
            Some(partner) => {
                partner.users |= group.users;
                partner.bytes += group.bytes;
                partner.pieces.extend(group.pieces);
            }
            None => joined.push(group),
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces(first_screens: Users, groups: &[(Users, usize)]) -> Vec<String> {
        let named = groups
            .iter()
            .zip('a'..)
            .map(|(&(users, bytes), name)| Group {
                users,
                bytes,
                pieces: vec![name.into()],
            });
        let joined = join(named.collect(), first_screens);
        joined.iter().map(|group| group.pieces.concat()).collect()
    }

    #[test]
    fn a_tiny_piece_joins_one_that_its_parts_fetch_anyway() {
        let groups = [(0b011, 100), (0b111, 50_000), (0b100, 60_000)];
        assert_eq!(pieces(0, &groups), ["ba", "c"]);
    }

    #[test]
    fn a_first_screen_is_given_no_code_that_only_others_need() {
        let groups = [(0b01, 5_000), (0b11, 50_000)];
        assert_eq!(pieces(0b01, &groups), ["ba"]);
        assert_eq!(pieces(0b10, &groups), ["a", "b"]);
    }
}
