//! Whether what was typed names the answer.

use super::{Fact, Kind, Twins};
use crate::rules::countries::{Country, Lexicon, Wording, fold, spells};
use crate::rules::hangman::Refusal;

/// A typing slip is forgiven only in names with at least this many letters.
const LONG_NAME: usize = 6;

/// How a right answer differed from the one on the tiles.
#[derive(Clone, Debug, PartialEq)]
pub enum Heard {
    Exactly,
    /// A small spelling mistake. Holds the correct spelling.
    Slip(String),
    OtherSeat(String),
    /// The country whose flag looks the same.
    Twin(Country),
}

pub enum Naming {
    Right(Heard),
    /// Holds the wrong name in a standard form, so that a repeat is recognised.
    Wrong(String),
    /// Text that is not any country's capital.
    Unknown(String),
    Refused(Refusal),
}

/// Judges a typed answer. English names always count, but slips only in the player's language.
pub fn judge(Fact { country, kind }: Fact, typed: &str, lexicon: &Lexicon) -> Naming {
    let twin = Twins::of(country).map(|(_, twin)| twin);
    match kind {
        Kind::Capital => as_capital(country, typed, lexicon),
        Kind::Flag => as_country(country, twin, typed, lexicon),
        Kind::Place => as_country(country, None, typed, lexicon),
    }
}

fn as_country(answer: Country, twin: Option<Country>, typed: &str, lexicon: &Lexicon) -> Naming {
    let exact = lexicon.find(typed).map(|named| (named, Heard::Exactly));
    let is_ambiguous = exact.is_none() && lexicon.is_ambiguous(typed);
    let nearly = || {
        let (named, name) = slip(typed, |country| lexicon.names(country))?;
        Some((named, Heard::Slip(name.into())))
    };
    match exact.or_else(nearly) {
        _ if is_ambiguous => Naming::Refused(Refusal::TwoCountries),
        Some((named, heard)) if named == answer => Naming::Right(heard),
        Some((named, _)) if Some(named) == twin => Naming::Right(Heard::Twin(named)),
        Some((named, _)) => Naming::Wrong(named.name().into()),
        None => Naming::Refused(Refusal::NoSuchCountry),
    }
}

/// Unknown text counts as a wrong guess, since we have no list of towns to check it against.
fn as_capital(answer: Country, typed: &str, lexicon: &Lexicon) -> Naming {
    let letters = fold(typed);
    let is_typed = |name: &&str| {
        let is_name = |rest: &[char]| spells(rest, name.trim_start_matches("The "));
        is_name(&letters) || letters.strip_prefix(&['t', 'h', 'e']).is_some_and(is_name)
    };
    let mut seats = lexicon
        .and_english()
        .flat_map(|language| language.other_seats(answer));
    if let Some(seat) = seats.find(is_typed) {
        return Naming::Right(Heard::OtherSeat(seat.into()));
    }
    let capitals = |country| {
        lexicon
            .and_english()
            .flat_map(move |language| language.capitals(country))
    };
    if capitals(answer).any(|name| is_typed(&name)) {
        return Naming::Right(Heard::Exactly);
    }
    // Use the player's word for another country's capital, so that both names count as one guess.
    let in_english =
        |&country: &Country| is_typed(&Lexicon::ENGLISH.wording(country, Wording::Capital));
    let another = (Country::all().find(in_english))
        .map(|country| lexicon.wording(country, Wording::Capital))
        .or_else(|| Country::all().flat_map(capitals).find(is_typed));
    match (another, slip(typed, |country| lexicon.capitals(country))) {
        (Some(name), _) => Naming::Wrong(name.into()),
        (None, Some((owner, name))) if owner == answer => Naming::Right(Heard::Slip(name.into())),
        (None, _) => Naming::Unknown(typed.trim().into()),
    }
}

/// Finds a long name that is one letter or swap from `typed`. `None` if two countries have one.
fn slip<'a, N>(typed: &str, names_of: impl Fn(Country) -> N) -> Option<(Country, &'a str)>
where
    N: Iterator<Item = &'a str>,
{
    let typed = fold(typed);
    let is_near = |name: &&str| {
        let name = fold(name);
        name.len().abs_diff(typed.len()) <= 1
            && strsim::osa_distance(&String::from_iter(name), &String::from_iter(&typed)) == 1
    };
    let mut near =
        Country::all().filter_map(|country| Some((country, names_of(country).find(is_near)?)));
    near.next()
        .filter(|&(_, name)| fold(name).len() >= LONG_NAME && near.next().is_none())
}
