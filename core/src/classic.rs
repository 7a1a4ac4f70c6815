//! The default words of the Classic rules. They are built in, so Classic needs no pack.

use crate::Level::{Easy, Medium};
use crate::{Entry, Language, Level, Words};

#[rustfmt::skip]
const CLASSIC: [(&str, Level, &str); 21] = [
    ("trouble", Easy, "What you are in when things go wrong"),
    ("copyright", Medium, "An author's say over who may print a work"),
    ("problem", Easy, "Something that needs solving"),
    ("form", Easy, "A sheet with boxes to fill in"),
    ("mythical", Medium, "Found only in old legends"),
    ("discover", Easy, "To find for the first time"),
    ("consume", Medium, "To eat or use up"),
    ("document", Medium, "An official paper"),
    ("flame", Easy, "The bright tip of a lit candle"),
    ("flow", Easy, "To move as a river does"),
    ("chart", Easy, "A picture that shows numbers"),
    ("magnetic", Medium, "Able to pull iron towards it"),
    ("working", Easy, "Doing a job"),
    ("predict", Medium, "To say what will happen"),
    ("subordinate", Medium, "Lower in rank"),
    ("making", Easy, "Putting something new together"),
    ("copy", Easy, "A second one, just like the first"),
    ("troublemaking", Medium, "Stirring up mischief"),
    ("uncopyrighted", Medium, "Free for anyone to print"),
    ("unmaledictory", Medium, "Not cursing anyone"),
    ("unpredictably", Medium, "In a way that nobody could foresee"),
];

/// The Classic list, filed under the category `classic`.
pub fn classic_words() -> Vec<Entry> {
    let entry = |&(word, level, clue): &(&str, Level, &str)| {
        let entry = Entry::new(word, clue, Language::English).ok()?;
        Some(entry.filed_under(Words::Classic.slug(), level))
    };
    CLASSIC.iter().filter_map(entry).collect()
}
