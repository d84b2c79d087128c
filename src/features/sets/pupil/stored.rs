//! A pupil's results as JSON, on their own device and on the teacher's.

use serde::{Deserialize, Serialize};

use crate::rules::sets::{Activity, Grade, MAX_WORDS, Pupil};
use crate::store::{hex, stored_as};

#[derive(Serialize, Deserialize)]
struct PupilJson {
    name: String,
    #[serde(with = "hex")]
    attempt: u64,
    grades: String,
    /// Left out for Hangman, as is the next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    activity: Option<Activity>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    typed: Vec<String>,
}

stored_as!(
    Pupil as PupilJson,
    |pupil| PupilJson {
        name: pupil.name.clone(),
        attempt: pupil.attempt,
        grades: Grade::write_all(&pupil.grades),
        activity: Some(pupil.activity).filter(|&it| it != Activity::Hangman),
        typed: pupil.typed.clone(),
    },
    |json| Some(Pupil {
        grades: Grade::read_all(&json.grades).filter(|grades| grades.len() <= MAX_WORDS)?,
        name: json.name,
        attempt: json.attempt,
        activity: json.activity.unwrap_or(Activity::Hangman),
        typed: json.typed,
    })
);
