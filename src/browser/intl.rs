//! What the browser knows of languages: plurals, numbers, lists, names and accents.

use std::cmp::Ordering;

use js_sys::Intl::{Collator, DateTimeFormat, DisplayNames, ListFormat, NumberFormat, PluralRules};
use js_sys::{Array, Date, Function, JsString, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use super::page;
use crate::rules::alphabet::Alphabet;
use crate::rules::daily::Day;

/// What joins the last two items of a list.
#[derive(Clone, Copy)]
pub enum Joint {
    And,
    Or,
    Comma,
}

/// Which kind of code [`Locale::name`] is given.
#[derive(Clone, Copy)]
pub enum Named {
    Language,
    Script,
}

/// Which parts of a date are written.
#[derive(Clone, Copy)]
pub enum DateStyle {
    /// "Friday 25 December 2026".
    Full,
    /// "25 December 2026".
    Long,
    Month,
    MonthAndYear,
    Weekday,
    ShortWeekday,
}

pub struct Locale {
    tag: String,
    // Nearly every move needs these two, and they are slow to make.
    numbers: Function,
    plurals: PluralRules,
}

/// Comparing tags is enough, since the other fields are made from the tag.
impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl Locale {
    /// `tag` must be well formed. The build checks that for each of our languages.
    pub fn new(tag: &str) -> Self {
        Self {
            tag: tag.into(),
            numbers: NumberFormat::new(&tags(tag), &Object::new()).format(),
            plurals: PluralRules::new(&tags(tag), &Object::new()),
        }
    }

    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Such as "one" or "other".
    pub fn plural_form(&self, count: u32) -> String {
        self.plurals.select(count.into()).into()
    }

    /// "1,234".
    pub fn number(&self, number: u32) -> String {
        written_by(&self.numbers, number)
    }

    /// "3.1 million".
    pub fn large_number(&self, number: u32) -> String {
        let style = options(&[("notation", "compact"), ("compactDisplay", "long")]);
        written_by(
            &NumberFormat::new(&tags(&self.tag), &style).format(),
            number,
        )
    }

    /// "A, B and C".
    pub fn list(&self, items: &[&str], joint: Joint) -> String {
        let style = match joint {
            Joint::And => options(&[("type", "conjunction")]),
            Joint::Or => options(&[("type", "disjunction")]),
            // `Intl` has no such list: its list of units has no commas in Russian.
            Joint::Comma => return items.join(", "),
        };
        let items: Array = items.iter().map(|&item| JsValue::from(item)).collect();
        ListFormat::new(&tags(&self.tag), &style)
            .format(&items)
            .into()
    }

    /// "Spanish" for `es`, or "Hebrew" for `Hebr`. It falls back on the code.
    pub fn name(&self, kind: Named, code: &str) -> String {
        let kind = match kind {
            Named::Language => "language",
            Named::Script => "script",
        };
        let names = DisplayNames::new(&tags(&self.tag), &options(&[("type", kind)]));
        names.of(code).map_or_else(|| code.into(), String::from)
    }

    /// "25 Dec 2026", from milliseconds since 1970.
    pub fn date(&self, time: u64) -> String {
        let style = options(&[("dateStyle", "medium")]);
        Date::new(&(time as f64).into())
            .to_locale_date_string(&self.tag, &style)
            .into()
    }

    /// Returns a function that writes dates. It gives "" for a day outside JavaScript's range.
    pub fn dates(&self, style: DateStyle) -> impl Fn(Day) -> String + use<> {
        let fields = match style {
            DateStyle::Full => &[("dateStyle", "full")][..],
            DateStyle::Long => &[("dateStyle", "long")],
            DateStyle::Month => &[("month", "long")],
            DateStyle::MonthAndYear => &[("month", "long"), ("year", "numeric")],
            DateStyle::Weekday => &[("weekday", "long")],
            DateStyle::ShortWeekday => &[("weekday", "short")],
        };
        let style = options(&[fields, &[("timeZone", "UTC")]].concat());
        let format = DateTimeFormat::new(&tags(&self.tag), &style).format();
        move |Day(day)| {
            let days = f64::from(day) - f64::from(Day::from_date(1970, 1, 1).0);
            let written = format.call1(&JsValue::NULL, &(days * 86_400_000.0).into());
            written
                .ok()
                .and_then(|text| text.as_string())
                .unwrap_or_default()
        }
    }

    /// Compares as this language's dictionaries do.
    pub fn order(&self) -> impl Fn(&str, &str) -> Ordering + use<> {
        let compare = Collator::new(&tags(&self.tag), &options(&[("numeric", "true")])).compare();
        move |one, other| {
            let sign = compare.call2(&JsValue::NULL, &one.into(), &other.into());
            sign.ok()
                .and_then(|sign| sign.as_f64())
                .unwrap_or_default()
                .total_cmp(&0.0)
        }
    }
}

/// The alphabets of the player's languages, the preferred first. The page's language leads unless
/// it is English, which may only be our fallback.
pub fn alphabets() -> Vec<Alphabet> {
    let ours = page::marked("lang").filter(|tag| !tag.starts_with("en"));
    let tags = web_sys::window().map(|window| window.navigator().languages());
    let theirs = tags
        .unwrap_or_default()
        .into_iter()
        .filter_map(|tag| tag.as_string());
    let alphabet = |tag: String| Alphabet::of(tag.split('-').next()?);
    ours.into_iter()
        .chain(theirs)
        .filter_map(alphabet)
        .collect()
}

/// The [weekday](Day::weekday) that starts the player's week: Monday, if the browser can't say.
pub fn first_weekday() -> i32 {
    let get = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).ok();
    let first = || {
        let locale = js_sys::Intl::Locale::new(&web_sys::window()?.navigator().language()?).ok()?;
        let week = match get(&locale, "getWeekInfo")?.dyn_ref::<Function>() {
            Some(method) => method.call0(&locale).ok()?,
            None => get(&locale, "weekInfo")?,
        };
        get(&week, "firstDay")?.as_f64()
    };
    first().map_or(0, |day| day as i32 - 1)
}

/// What a spreadsheet expects between cells where the player is. That is a semicolon wherever the
/// comma marks decimals, and in Switzerland.
pub fn list_separator() -> &'static str {
    let tag = web_sys::window().and_then(|window| window.navigator().language());
    let is_swiss = tag.is_some_and(|tag| tag.ends_with("-CH") || tag.ends_with("-LI"));
    let numbers = NumberFormat::new(&Array::new(), &Object::new()).format();
    let half = numbers
        .call1(&JsValue::NULL, &0.5.into())
        .ok()
        .and_then(|half| half.as_string());
    if is_swiss || half.is_some_and(|half| half.contains(',')) {
        ";"
    } else {
        ","
    }
}

/// Joins accents to their letters, so that text means the same however it was typed.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

fn tags(tag: &str) -> Array {
    Array::of1(&tag.into())
}

fn options(entries: &[(&str, &str)]) -> Object {
    let options = Object::new();
    for &(name, value) in entries {
        _ = Reflect::set(&options, &name.into(), &value.into());
    }
    options
}

fn written_by(format: &Function, number: u32) -> String {
    let written = format.call1(&JsValue::NULL, &number.into()).ok();
    written
        .and_then(|text| text.as_string())
        .unwrap_or_else(|| number.to_string())
}
