//! Whose a short code is, from the rest of its line. In doubt it is nobody's, and the teacher is asked.

use super::roll;
use crate::players::fold;

/// More words than this are a sentence.
const MOST_WORDS: usize = 4;
/// What stands round a name in a message. A capitalised word that is missing here passes for a name.
const SMALL_TALK: &str = "am and by code codes done for from good got here homework i i'm is it its \
    my please pm result sorry spelling spellings thank the this was";
/// The same, but a name straight after one of these is the teacher's.
const GREETINGS: &str = "dear hello hi miss morning mr mrs ms sir thanks you";

/// The name in `line`, as `class` has it if it is there.
pub(super) fn name_in(line: &str, class: &[String]) -> Option<String> {
    // In "18:02 A parent: Wren", the last part that says anything is the one about the pupil.
    let parts: Vec<&str> = line.split(':').collect();
    let (place, all) = (parts.iter().map(|part| words(part)).enumerate())
        .rfind(|(_, all)| !without_small_talk(all).is_empty() || pupil(all, class).is_some())?;
    if let Some(pupil) = pupil(&all, class) {
        return Some(pupil);
    }
    let follows_time = place > 0 && parts[place].starts_with(|each: char| each.is_ascii_digit());
    let is_chat_sender = follows_time && place + 1 < parts.len();
    let name = without_small_talk(&all);
    let is_small = |word: &&str| word.starts_with(char::is_lowercase);
    let looks_like_name = ![name[0], name[name.len() - 1]].iter().any(is_small);
    let stands_alone = name.len() == all.len();
    let is_sentence = name.len() > MOST_WORDS || name.iter().any(is_small_talk);
    let text = fold(parts[place]).replace('.', "");
    let greets = |greeting| text.contains(&format!("{greeting} {}", fold(name[0])));
    let is_greeted = !stands_alone && GREETINGS.split(' ').any(greets);
    if is_chat_sender || is_greeted || is_sentence || !(looks_like_name || stands_alone) {
        return None;
    }

    let said = roll::key(&name.join(" "));
    let has_it = |pupil: &&String| {
        let whole = roll::key(pupil);
        said.split(' ').all(|word| roll::is_among(&whole, word))
    };
    match Vec::from_iter(class.iter().filter(has_it))[..] {
        [] => (looks_like_name || class.is_empty()).then(|| name.join(" ")),
        [only] => Some(only.clone()),
        _ => pupil(name, class),
    }
}

fn pupil(words: &[&str], class: &[String]) -> Option<String> {
    let said = roll::key(&words.join(" "));
    class.iter().find(|name| roll::key(name) == said).cloned()
}

/// Numbers are left out: they are places in a list, dates or times.
fn words(text: &str) -> Vec<&str> {
    let is_gap = |each: char| {
        each.is_whitespace()
            || (each.is_ascii_punctuation() && !"'-.".contains(each))
            || "“”«»•–—".contains(each)
    };
    text.split(is_gap)
        .map(|word| word.trim_matches(['\'', '-', '.', '‘', '’']))
        .map(|word| word.trim_end_matches("'s").trim_end_matches("’s"))
        .filter(|word| word.contains(char::is_alphabetic))
        .collect()
}

fn is_small_talk(word: &&str) -> bool {
    let word = roll::key(word);
    roll::is_among(SMALL_TALK, &word) || roll::is_among(GREETINGS, &word)
}

fn without_small_talk<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    let says_more = |word: &&str| !is_small_talk(word);
    match (
        words.iter().position(says_more),
        words.iter().rposition(says_more),
    ) {
        (Some(first), Some(last)) => &words[first..=last],
        _ => &[],
    }
}
