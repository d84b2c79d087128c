//! Whether what was typed names the answer.

use super::{Fact, Kind, Twins, lore};
use crate::rules::countries::{Country, fold, spells};
use crate::rules::hangman::Refusal;

/// In a shorter name, one letter is too much of it to overlook.
const LONG_NAME: usize = 6;

/// How a right answer differed from the one on the tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heard {
    Exactly,
    /// With the name as it should have been spelt.
    Slip(&'static str),
    OtherSeat(&'static str),
    /// The country whose flag looks the same.
    Twin(Country),
}

pub enum Naming {
    Right(Heard),
    /// In a form that repeats of it share.
    Wrong(String),
    Refused(Refusal),
}

pub fn judge(fact: Fact, typed: &str) -> Naming {
    match fact.kind {
        Kind::Capital => capital(fact.country, typed),
        Kind::Flag => country(
            fact.country,
            Twins::of(fact.country).map(|(_, twin)| twin),
            typed,
        ),
        Kind::Place => country(fact.country, None, typed),
    }
}

fn country(answer: Country, twin: Option<Country>, typed: &str) -> Naming {
    let exact = Country::from_name(typed).map(|named| (named, Heard::Exactly));
    let nearly = || slip(typed, Country::names).map(|(named, name)| (named, Heard::Slip(name)));
    match exact.or_else(nearly) {
        _ if Country::is_ambiguous(typed) => Naming::Refused(Refusal::TwoCountries),
        Some((named, heard)) if named == answer => Naming::Right(heard),
        Some((named, _)) if Some(named) == twin => Naming::Right(Heard::Twin(named)),
        Some((named, _)) => Naming::Wrong(named.name().into()),
        None => Naming::Refused(Refusal::NoSuchCountry),
    }
}

/// There is no list of the world's towns to check a guess against, so any other is wrong.
fn capital(answer: Country, typed: &str) -> Naming {
    let letters = fold(typed);
    let is_typed =
        |name: &&str| spells(&letters, name) || spells(&letters, name.trim_start_matches("The "));
    if let Some(seat) = lore::other_seats(answer).find(is_typed) {
        return Naming::Right(Heard::OtherSeat(seat));
    }
    if lore::capitals(answer).any(|name| is_typed(&name)) {
        return Naming::Right(Heard::Exactly);
    }
    let another = Country::all().flat_map(lore::capitals).find(is_typed);
    match (another, slip(typed, lore::capitals)) {
        (Some(name), _) => Naming::Wrong(name.into()),
        (None, Some((owner, name))) if owner == answer => Naming::Right(Heard::Slip(name)),
        (None, _) => Naming::Wrong(typed.trim().into()),
    }
}

/// The long name that is one letter or one swap away, unless another country has one as near.
fn slip<N>(typed: &str, names_of: impl Fn(Country) -> N) -> Option<(Country, &'static str)>
where
    N: Iterator<Item = &'static str>,
{
    let letters = |text: &str| String::from_utf8_lossy(&fold(text)).into_owned();
    let typed = letters(typed);
    let is_near = |name: &&str| {
        let name = letters(name);
        name.len().abs_diff(typed.len()) <= 1 && strsim::osa_distance(&name, &typed) == 1
    };
    let mut near =
        Country::all().filter_map(|country| Some((country, names_of(country).find(is_near)?)));
    near.next()
        .filter(|&(_, name)| fold(name).len() >= LONG_NAME && near.next().is_none())
}
