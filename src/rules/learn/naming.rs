//! Marking the name of a country or a capital. It forgives, since the point is to know which one.

use super::{Doubt, Heard, Kind, Marking, Twins};
use crate::rules::countries::{Country, Lexicon, Wording, fold, items, spells};

/// One slip is forgiven without asking in names with at least this many letters.
const LONG_NAME: usize = 6;
/// A text is near a name if no more than one letter in three is wrong, up to this many.
const MOST_SLIPS: usize = 3;

/// Every name that is right: in the player's language, in English and in the country itself.
fn names(country: Country, kind: Kind, lexicon: &Lexicon) -> Vec<&str> {
    let mut names = Vec::new();
    for language in lexicon.and_english() {
        match kind {
            Kind::Capital => names.extend(language.capitals(country)),
            Kind::Place | Kind::Flag => names.extend(language.names(country)),
        }
    }
    [names, native(country, kind)].concat()
}

/// All that leads to the country: its right names, and parts such as England, which are not right.
pub fn terms(country: Country, kind: Kind, lexicon: &Lexicon) -> Vec<&str> {
    let mut terms = names(country, kind, lexicon);
    if kind != Kind::Capital {
        terms.extend(lexicon.and_english().flat_map(|it| it.parts(country)));
    }
    terms
}

fn native(country: Country, kind: Kind) -> Vec<&'static str> {
    match kind {
        Kind::Capital => country.native_capitals().collect(),
        Kind::Place | Kind::Flag => country.native_names().collect(),
    }
}

/// The names that a card shows, the main one first. One such as "Kiev" is right, but isn't taught.
fn taught(country: Country, kind: Kind, lexicon: &Lexicon) -> Vec<&str> {
    let (main, others): (_, Vec<_>) = match kind {
        Kind::Capital => (Wording::Capital, lexicon.other_seats(country).collect()),
        Kind::Place | Kind::Flag => (
            Wording::Name,
            items(lexicon.wording(country, Wording::OtherNames)).collect(),
        ),
    };
    [vec![lexicon.wording(country, main)], others].concat()
}

/// The answers that a hint may go on with, the main name first.
pub fn forms(country: Country, kind: Kind, lexicon: &Lexicon) -> Vec<String> {
    let mut forms = Vec::new();
    let names = lexicon
        .and_english()
        .flat_map(|it| taught(country, kind, it));
    for name in names.chain(native(country, kind)) {
        forms.push(name.into());
        forms.extend(
            name.strip_prefix("Saint ")
                .map(|rest| ["St ", rest].concat()),
        );
    }
    if kind != Kind::Capital {
        let titles = [Wording::Article, Wording::Titles].map(|it| lexicon.wording(country, it));
        for title in titles.into_iter().flat_map(items) {
            let space = if title.ends_with(['\'', '’']) {
                ""
            } else {
                " "
            };
            forms.push([title, space, lexicon.name(country)].concat());
        }
    }
    forms
}

pub fn mark(answer: Country, kind: Kind, typed: &str, lexicon: &Lexicon) -> Result<Marking, Doubt> {
    let letters = fold(typed);
    let is_typed = |name: &str| {
        let is_name = |rest: &[char]| spells(rest, name.trim_start_matches("The "));
        is_name(&letters) || letters.strip_prefix(&['t', 'h', 'e']).is_some_and(is_name)
    };
    let named = if kind == Kind::Capital {
        let mut seats = lexicon
            .and_english()
            .flat_map(|language| language.other_seats(answer));
        if let Some(seat) = seats.find(|seat| is_typed(seat)) {
            return Ok(Marking::right(Heard::Also(seat.into())));
        }
        let has_it = |&it: &Country| names(it, kind, lexicon).into_iter().any(is_typed);
        [answer].into_iter().chain(Country::all()).find(has_it)
    } else {
        let native = || Country::all().find(|it| it.native_names().any(is_typed));
        lexicon.find(typed).or_else(native)
    };
    let twin = Twins::of(answer).filter(|_| kind == Kind::Flag);
    let marking = |named, heard| match named {
        _ if named == answer => Marking::right(heard),
        _ if twin.is_some_and(|(_, twin)| twin == named) => Marking::right(Heard::Country(named)),
        _ => Marking::wrong(Heard::Country(named)),
    };
    if let Some(named) = named {
        return Ok(marking(named, Heard::Plainly));
    }
    if kind != Kind::Capital && lexicon.is_ambiguous(typed) {
        return Err(Doubt::TwoCountries);
    }
    let (slips, near) = nearest(typed, &|country| terms(country, kind, lexicon));
    let is_forgiven = |country, name| {
        slips == 1 && fold(name).len() >= LONG_NAME && names(country, kind, lexicon).contains(&name)
    };
    let offered = |&(country, name): &(Country, &str)| {
        let taught = taught(country, kind, lexicon);
        String::from(if taught.contains(&name) {
            name
        } else {
            taught[0]
        })
    };
    match near[..] {
        [(named, name)] if is_forgiven(named, name) => {
            let is_taught = offered(&near[0]) == name;
            let heard = if is_taught {
                Heard::Respelt(name.into())
            } else {
                Heard::Plainly
            };
            Ok(marking(named, heard))
        }
        [_, ..] => Err(Doubt::DidYouMean(near.iter().map(offered).collect())),
        [] if lexicon.alphabet().spelling(typed).next().is_none() => Err(Doubt::NoLetters),
        // We have no list of towns, so any other capital is a wrong guess.
        [] if kind == Kind::Capital => Ok(Marking::wrong(Heard::Plainly)),
        [] => Err(Doubt::NoSuchCountry),
    }
}

/// The countries with a name that is nearest to the text, if any is near, each with that name. The
/// number is how many letters are wrong, missing, extra or swapped.
pub fn nearest<'a>(
    typed: &str,
    names_of: &dyn Fn(Country) -> Vec<&'a str>,
) -> (usize, Vec<(Country, &'a str)>) {
    let letters = |text| String::from_iter(fold(text));
    let typed = letters(typed);
    let (mut fewest, mut near) = ((typed.chars().count() / 3).min(MOST_SLIPS), Vec::new());
    for country in Country::all() {
        for name in names_of(country) {
            let slips = strsim::osa_distance(&typed, &letters(name));
            if slips < fewest {
                (fewest, near) = (slips, Vec::new());
            }
            if slips == fewest && near.last().is_none_or(|&(last, _)| last != country) {
                near.push((country, name));
            }
        }
    }
    (fewest, near)
}
