//! What stands for a country in saves, links and file names.

/// Two ASCII capitals, as in ISO 3166-1. It need not be a country that we know, so saves from a
/// release with other countries still load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code([u8; 2]);

impl Code {
    pub(super) const COUNT: usize = 26 * 26;

    /// ISO will never give this one to a country.
    pub(super) const UNKNOWN: Self = Self(*b"ZZ");

    pub fn parse(text: &str) -> Option<Self> {
        Self::from_letters(text.as_bytes().try_into().ok()?)
    }

    pub fn from_letters(letters: [u8; 2]) -> Option<Self> {
        matches!(letters, [b'A'..=b'Z', b'A'..=b'Z']).then_some(Self(letters))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    /// Its place from AA to ZZ, below [`Code::COUNT`].
    pub(super) fn index(self) -> usize {
        let [first, second] = self.0;
        usize::from(first - b'A') * 26 + usize::from(second - b'A')
    }
}
