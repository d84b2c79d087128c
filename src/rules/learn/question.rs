//! One fact being asked: what is in the answer box, the hints, and then the marking.

use std::rc::Rc;

use super::hint::hinted;
use super::{Deck, Doubt, Fact, Heard, Kind, Knowledge, Marking, Recall, Reply, Verdict};
use super::{naming, spelling};
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::{Country, Hint, Lexicon, Wording, fold};
use crate::rules::sets::{Entry, tidy};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Find the country on the map.
    Tap(Country),
    /// Name the country that is marked.
    Marked(Country),
    Flag(Country),
    Capital(Country),
    /// Name a marked country's capital. The country isn't named, as that would give it away.
    MarkedCapital(Country),
    /// Give the word for a clue or a picture.
    Clue,
    /// Spell a word that is spoken, or else shown and covered.
    Dictation,
}

impl Form {
    /// If it `may_tap`, reviews of a place take turns between tapping it on the map and naming it.
    pub fn of(fact: Fact, deck: &Deck, knowledge: &Knowledge, may_tap: bool) -> Self {
        match fact {
            Fact::Country(it, Kind::Place)
                if may_tap && knowledge.earlier_reviews(fact).is_multiple_of(2) =>
            {
                Self::Tap(it)
            }
            Fact::Country(it, Kind::Place) => Self::Marked(it),
            Fact::Country(it, Kind::Flag) => Self::Flag(it),
            Fact::Country(it, Kind::Capital) if it.hints().contains(&Hint::Capital) => {
                Self::Capital(it)
            }
            Fact::Country(it, Kind::Capital) => Self::MarkedCapital(it),
            Fact::Word(_) if deck.entry(fact).is_some_and(|it| it.clue.is_empty()) => {
                Self::Dictation
            }
            Fact::Word(_) => Self::Clue,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub fact: Fact,
    pub form: Form,
    /// What is in the answer box.
    pub typed: String,
    pub hints: u8,
    /// Whether a word that was shown has been covered for good.
    pub is_covered: bool,
    /// Why the last try wasn't marked.
    pub doubt: Option<Doubt>,
    /// The marking, and the text that it is for.
    marked: Option<(Marking, String)>,
    is_copied: bool,
    deck: Rc<Deck>,
    lexicon: Lexicon,
}

impl Question {
    pub fn new(fact: Fact, form: Form, deck: Rc<Deck>, lexicon: Lexicon) -> Self {
        Self {
            fact,
            form,
            typed: String::new(),
            hints: 0,
            is_covered: false,
            doubt: None,
            marked: None,
            is_copied: false,
            deck,
            lexicon,
        }
    }

    pub fn entry(&self) -> Option<&Entry> {
        self.deck.entry(self.fact)
    }

    pub fn alphabet(&self) -> Alphabet {
        self.deck.alphabet(&self.lexicon)
    }

    /// The right answer. Where several words are right, it is the one that the player went for.
    pub fn answer(&self) -> &str {
        match (self.fact, self.marking().map(|marking| &marking.heard)) {
            (Fact::Country(it, Kind::Capital), _) => self.lexicon.wording(it, Wording::Capital),
            (Fact::Country(it, _), _) => self.lexicon.name(it),
            (Fact::Word(_), Some(Heard::Also(word) | Heard::Respelt(word))) => word,
            (Fact::Word(_), _) => self.entry().map_or("", |entry| &entry.word),
        }
    }

    /// The answer as a voice says it, without any part in brackets.
    pub fn spoken(&self) -> String {
        spelling::forms(self.answer()).pop().unwrap_or_default()
    }

    pub fn marking(&self) -> Option<&Marking> {
        self.marked.as_ref().map(|(marking, _)| marking)
    }

    /// `None` until it has been marked.
    pub fn reply(&self) -> Option<Reply> {
        let (marking, typed) = self.marked.as_ref()?;
        let (recall, typed) = match marking.verdict {
            Verdict::Right if self.hints == 0 => (Recall::Right, ""),
            Verdict::Right => (Recall::Helped, ""),
            Verdict::Accent | Verdict::Typo | Verdict::Wrong => (Recall::Missed, &**typed),
        };
        Some(Reply {
            fact: self.fact,
            recall,
            hints: self.hints,
            typed: typed.into(),
        })
    }

    /// Whether it was missed with a typed answer, rather than by a tap or by giving up.
    pub fn has_typed_miss(&self) -> bool {
        self.reply().is_some_and(|reply| !reply.typed.is_empty())
    }

    /// Whether it is a missed word, which has yet to be typed correctly.
    pub fn needs_copying(&self) -> bool {
        let is_missed = self
            .marking()
            .is_some_and(|it| it.verdict != Verdict::Right);
        is_missed && matches!(self.fact, Fact::Word(_)) && !self.is_copied
    }

    /// Whether nothing more is to be typed or tapped.
    pub fn is_done(&self) -> bool {
        self.marked.is_some() && !self.needs_copying()
    }

    /// Whether a word that is shown is out of sight. It is while anything is typed.
    pub fn is_hidden(&self) -> bool {
        self.is_covered || !self.typed.is_empty()
    }

    pub fn type_in(&mut self, text: String) {
        // One letter may be a stray press, made before the word was read.
        self.is_covered |= text.chars().count() > 1;
        (self.typed, self.doubt) = (text, None);
    }

    /// Keeps as much of the box as is right, and adds the next letter.
    pub fn hint(&mut self) {
        let alphabet = self.alphabet();
        let letters = |text: &str| match self.fact {
            Fact::Country(..) => fold(text),
            Fact::Word(_) => Vec::from_iter(text.trim_start().chars().map(|it| alphabet.small(it))),
        };
        let (answers, least) = match (self.fact, self.deck.set().zip(self.entry())) {
            // A letter or two may begin a wrong guess: "S" for Finland is Sweden, and not Suomi.
            (Fact::Country(country, kind), _) => (naming::forms(country, kind, &self.lexicon), 3),
            (_, Some((set, entry))) => (
                spelling::answers(set, entry)
                    .flat_map(spelling::forms)
                    .collect(),
                1,
            ),
            (_, None) => return,
        };
        self.type_in(hinted(&self.typed, &answers, least, &letters));
        self.count_hint();
    }

    /// Shows the word. The box is emptied, so that it is still spelt from memory.
    pub fn uncover(&mut self) {
        (self.typed, self.is_covered, self.doubt) = (String::new(), false, None);
    }

    pub fn look_again(&mut self) {
        self.uncover();
        self.count_hint();
    }

    fn count_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }

    /// Marks a text. Giving the same one again says yes to "Did you mean…?". A test takes a
    /// country that doesn't exist as a wrong answer.
    pub fn submit(&mut self, text: String, is_test: bool) {
        self.typed = match &self.doubt {
            Some(Doubt::DidYouMean(names)) if names.len() == 1 && text == self.typed => {
                names.concat()
            }
            _ => text,
        };
        let typed = tidy(&self.typed);
        self.doubt = match self.mark(&typed) {
            Ok(marking) if self.needs_copying() => {
                self.is_copied = marking.verdict == Verdict::Right;
                (!self.is_copied).then_some(Doubt::NotCopied)
            }
            Ok(marking) => return self.finish(marking, typed),
            Err(Doubt::NoSuchCountry) if is_test => {
                return self.finish(Marking::wrong(Heard::Plainly), typed);
            }
            // A second press of Enter leaves the verdict up.
            Err(Doubt::Empty) if self.needs_copying() => None,
            Err(doubt) => Some(doubt),
        };
    }

    fn mark(&self, typed: &str) -> Result<Marking, Doubt> {
        match (self.fact, self.deck.set().zip(self.entry())) {
            _ if typed.is_empty() => Err(Doubt::Empty),
            (Fact::Country(country, kind), _) => naming::mark(country, kind, typed, &self.lexicon),
            (_, Some((set, entry))) if set.alphabet.spelling(typed).next().is_some() => {
                let marking = spelling::mark(set, entry, typed);
                // A word that was added as a country has that country's other names too.
                let is_other_name =
                    |code| self.lexicon.find(typed).is_some_and(|it| it.code() == code);
                match marking.verdict == Verdict::Wrong && entry.country.is_some_and(is_other_name)
                {
                    true => Ok(Marking::right(Heard::Also(typed.into()))),
                    false => Ok(marking),
                }
            }
            _ => Err(Doubt::NoLetters),
        }
    }

    /// A tap on a small country's ring may also be on the land `beneath` it. Either one counts.
    pub fn tap(&mut self, tapped: Country, beneath: Option<Country>) {
        let marking = match [Some(tapped), beneath].contains(&self.fact.country()) {
            true => Marking::right(Heard::Plainly),
            false => Marking::wrong(Heard::Country(tapped)),
        };
        self.finish(marking, String::new());
    }

    pub fn give_up(&mut self) {
        self.finish(Marking::wrong(Heard::Plainly), String::new());
    }

    fn finish(&mut self, marking: Marking, typed: String) {
        self.marked.get_or_insert((marking, typed));
        self.type_in(String::new());
    }
}
