//! How the rules' small types are written as fields of JSON. Reading one checks it.

use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Code;
use crate::rules::daily::Day;
use crate::rules::sets::Activity;

/// Implements serde's traits for a type by way of a plainer one, which `$read` may refuse.
macro_rules! stored_as {
    ($type:ty as $plain:ty, $write:expr, $read:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $plain = $write;
                write(self).serialize(out)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
                let read: fn($plain) -> Option<Self> = $read;
                let plain = <$plain as serde::Deserialize>::deserialize(json)?;
                read(plain).ok_or_else(|| serde::de::Error::custom("impossible value"))
            }
        }
    };
}
pub(crate) use stored_as;

stored_as!(Code as String, |code| code.as_str().into(), |text| {
    Code::parse(&text)
});
stored_as!(
    Activity as String,
    |activity| activity.key().into(),
    |key| key.parse().ok()
);
stored_as!(Day as i32, |day| day.0, |number| Some(Day(number)));
stored_as!(
    Alphabet as String,
    |alphabet| alphabet.language().into(),
    |language| Alphabet::of(&language)
);
