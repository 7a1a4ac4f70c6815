//! Words for young readers, for everyone and for word lovers, and choices that leave no word.

#[path = "common/helpers.rs"]
mod common;

use hangman_core::{
    Choices, DealError, Game, Language, Level, OwnWords, Pack, Preset, SeededRandom, Seen,
    Settings, Vocabulary, Words, deal,
};

const SMALL: &str = "word\tcategory\tlevel\tfamiliarity
cat\tanimals\teasy\t1
heron\tanimals\tmedium\t2
oryx\tanimals\thard\t3
yo-yo\tanimals\thard\t2
break the ice\tsayings\tmedium\t2
";

fn small_pack() -> Pack {
    Pack::parse(SMALL, Language::English).unwrap()
}

fn choices(preset: Preset, words: &str, vocabulary: Vocabulary) -> Choices {
    let mut choices = Choices::default();
    (choices.preset, choices.vocabulary) = (preset, vocabulary);
    choices.words = words.to_owned().into();
    choices
}

fn first_game(choices: &Choices, pack: &Pack, seed: u64) -> Result<Game, DealError> {
    let mut settings = Settings::default();
    settings.choices = choices.clone();
    let (own, mut seen) = (OwnWords::default(), Seen::default());
    deal(
        &settings,
        Some(pack),
        &own,
        &mut seen,
        &mut SeededRandom::new(seed),
    )
}

#[test]
fn each_english_vocabulary_is_the_words_of_its_familiarity() {
    let (source, pack) = (
        common::asset("words/en.tsv"),
        common::pack(Language::English),
    );
    for (vocabulary, familiarities) in [
        (Vocabulary::Young, "1"),
        (Vocabulary::Everyone, "123"),
        (Vocabulary::Lovers, "3"),
    ] {
        let rows = source.lines().map(|line| Vec::from_iter(line.split('\t')));
        let listed = rows
            .filter(|row| familiarities.contains(row[3]))
            .map(|row| row[0]);
        let words = pack
            .entries_for(vocabulary)
            .into_iter()
            .map(|entry| entry.word());
        assert!(words.eq(listed), "{vocabulary:?}");
    }
}

#[test]
fn a_pack_with_few_rare_words_gives_word_lovers_its_middling_ones_too() {
    let pack = small_pack();
    let words = pack
        .entries_for(Vocabulary::Lovers)
        .into_iter()
        .map(|entry| entry.word());
    assert_eq!(
        Vec::from_iter(words),
        ["heron", "oryx", "yo-yo", "break the ice"]
    );
}

#[test]
fn a_newcomer_gets_a_word_of_any_vocabulary_in_any_language_under_any_rules() {
    for &language in Language::ALL {
        let pack = common::pack(language);
        for &vocabulary in Vocabulary::ALL {
            let words = pack.entries_for(vocabulary);
            assert!(words.len() >= 100, "{language:?} {vocabulary:?}");
            for (seed, &preset) in (0..).zip(Preset::ALL) {
                let choices = choices(preset, "all", vocabulary);
                let game = first_game(&choices, &pack, seed).unwrap();
                assert!(words.contains(&game.entry()));
                assert!(choices.levels_in(&pack).len() >= 2);
            }
        }
    }
}

#[test]
fn a_level_is_offered_just_when_it_deals() {
    let pack = common::pack(Language::English);
    let lovers = choices(Preset::Tornado, "all", Vocabulary::Lovers);
    assert_eq!(lovers.levels_in(&pack), [Level::Medium, Level::Hard]);
    for category in pack.categories() {
        for &vocabulary in Vocabulary::ALL {
            let mut choices = choices(Preset::Tornado, category, vocabulary);
            let offered = choices.levels_in(&pack);
            for level in Level::ALL {
                choices.level = Some(*level);
                assert_eq!(
                    first_game(&choices, &pack, 1).is_ok(),
                    offered.contains(level)
                );
            }
        }
    }
}

#[test]
fn an_empty_mix_names_its_cause() {
    let error = |choices: &Choices| first_game(choices, &small_pack(), 1).unwrap_err();
    let young_sayings = choices(Preset::Standard, "sayings", Vocabulary::Young);
    assert_eq!(error(&young_sayings), DealError::NotInVocabulary);
    let evil_sayings = choices(Preset::Evil, "sayings", Vocabulary::Everyone);
    assert_eq!(error(&evil_sayings), DealError::OnlyPhrases);
    let mut easy_for_lovers = choices(Preset::Standard, "all", Vocabulary::Lovers);
    easy_for_lovers.level = Some(Level::Easy);
    assert_eq!(error(&easy_for_lovers), DealError::EmptyPool);
}

#[test]
fn the_evil_host_leaves_phrases_out() {
    let evil = choices(Preset::Evil, "all", Vocabulary::Lovers);
    for seed in 0..20 {
        let game = first_game(&evil, &small_pack(), seed).unwrap();
        assert!(["heron", "oryx"].contains(&game.entry().word()));
    }
}

#[test]
fn a_newcomer_starts_on_a_single_word() {
    let text = "word\tcategory\tlevel\nBig Ben\tplaces\teasy\nRome\tplaces\teasy";
    let pack = Pack::parse(text, Language::English).unwrap();
    for seed in 0..20 {
        let game = first_game(&Choices::default(), &pack, seed).unwrap();
        assert_eq!(game.entry().word(), "Rome");
    }
}

#[test]
fn the_classic_list_ignores_the_vocabulary() {
    let classic = choices(Preset::Classic, "classic", Vocabulary::Young);
    assert_eq!(classic.applied().vocabulary, Vocabulary::Everyone);
    let game = first_game(&classic, &small_pack(), 1).unwrap();
    assert_eq!(game.entry().category(), Some(Words::Classic.slug()));
}
