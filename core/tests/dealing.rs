//! Which word comes next, and the player's own words.

#[path = "common/helpers.rs"]
mod common;

use std::collections::HashSet;

use hangman_core::{
    Choices, DealError, Game, Language, Level, OwnWords, Pack, Preset, SeededRandom, Seen,
    Settings, SubmitError, Vocabulary, Words, classic_words, deal,
};

struct Dealer {
    settings: Settings,
    pack: Pack,
    own: OwnWords,
    seen: Seen,
    random: SeededRandom,
}

impl Dealer {
    fn new() -> Self {
        Self::with(common::pack(Language::English))
    }

    fn with(pack: Pack) -> Self {
        Self {
            settings: Settings::default(),
            pack,
            own: OwnWords::default(),
            seen: Seen::default(),
            random: SeededRandom::new(7),
        }
    }

    fn deal(&mut self) -> Result<Game, DealError> {
        deal(
            &self.settings,
            Some(&self.pack),
            &self.own,
            &mut self.seen,
            &mut self.random,
        )
    }

    fn words(&mut self, count: usize) -> Vec<String> {
        (0..count)
            .map(|_| self.deal().unwrap().entry().word().to_owned())
            .collect()
    }

    /// Adds words that are in no pack.
    fn add_own_words(&mut self) {
        for (first, second) in
            ('a'..='z').flat_map(|first| ('a'..='d').map(move |second| (first, second)))
        {
            self.own.add(&format!("zq{first}{second}")).unwrap();
        }
    }
}

#[test]
fn classic_deals_its_whole_list_before_any_word_comes_again() {
    let list = "trouble copyright problem form mythical discover consume document flame flow chart magnetic \
                working predict subordinate making copy troublemaking uncopyrighted unmaledictory unpredictably";
    let list: HashSet<&str> = list.split(' ').collect();
    assert_eq!(classic_words().len(), list.len());

    let mut dealer = Dealer::new();
    dealer.settings.choices.choose_preset(Preset::Classic);
    let words = dealer.words(list.len() * 30);
    for round in words.chunks(list.len()) {
        assert_eq!(
            round.iter().map(String::as_str).collect::<HashSet<_>>(),
            list
        );
    }
    assert!(words.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn about_one_game_in_five_takes_an_unplayed_own_word() {
    let mut dealer = Dealer::new();
    dealer.add_own_words();
    let own: Vec<String> = dealer
        .words(300)
        .into_iter()
        .filter(|word| word.starts_with("zq"))
        .collect();
    assert!((45..=75).contains(&own.len()), "{}", own.len());
    assert_eq!(own.iter().collect::<HashSet<_>>().len(), own.len());
}

#[test]
fn own_words_stay_out_when_turned_off_or_at_a_level_or_in_a_category_or_another_language() {
    let changes: [fn(&mut Dealer); 5] = [
        |dealer| dealer.settings.choices.vocabulary = Vocabulary::Young,
        |dealer| dealer.settings.choices.level = Some(Level::Easy),
        |dealer| dealer.settings.mix_own_words = false,
        |dealer| dealer.settings.choices.words = Words::Category("food".into()),
        |dealer| dealer.pack = common::pack(Language::French),
    ];
    for change in changes {
        let mut dealer = Dealer::new();
        dealer.add_own_words();
        change(&mut dealer);
        assert!(dealer.words(60).iter().all(|word| !word.starts_with("zq")));
    }
}

#[test]
fn a_newcomer_starts_easy_and_then_meets_every_level() {
    let mut dealer = Dealer::new();
    let levels: Vec<_> = (0..60)
        .map(|_| dealer.deal().unwrap().entry().level().unwrap())
        .collect();
    assert_eq!(levels[..5], [Level::Easy; 5]);
    assert!(Level::ALL.iter().all(|level| levels[5..].contains(level)));
}

#[test]
fn filters_apply_together() {
    let mut dealer = Dealer::new();
    dealer.settings.choices.words = Words::Category("animals".into());
    dealer.settings.choices.level = Some(Level::Hard);
    dealer.settings.choices.short = true;
    for _ in 0..30 {
        let game = dealer.deal().unwrap();
        assert_eq!(
            (game.entry().category(), game.entry().level()),
            (Some("animals"), Some(Level::Hard))
        );
        assert!(game.entry().word().len() <= 5);
    }
}

#[test]
fn an_empty_pool_names_its_cause_and_a_level_without_meaning_is_ignored() {
    let mut dealer = Dealer::new();
    dealer.settings.choices.words = Words::Category("nothing".into());
    assert_eq!(dealer.deal(), Err(DealError::UnknownCategory));
    dealer.settings.choices.words = Words::Mine;
    assert_eq!(dealer.deal(), Err(DealError::NoOwnWords));
    dealer.own.add("giraffe").unwrap();
    dealer.settings.choices.short = true;
    assert_eq!(dealer.deal(), Err(DealError::EmptyPool));
    assert_eq!(dealer.seen, Seen::default());

    dealer.settings.choices.short = false;
    dealer.settings.choices.level = Some(Level::Hard);
    assert_eq!(dealer.words(2), ["giraffe", "giraffe"]);
}

#[test]
fn the_evil_host_draws_only_on_the_pack() {
    let mut dealer = Dealer::new();
    dealer.add_own_words();
    dealer.settings.choices.preset = Preset::Evil;
    dealer.settings.choices.words = Words::Mine;
    let game = dealer.deal().unwrap();
    let same_length = dealer
        .pack
        .entries()
        .iter()
        .filter(|entry| !entry.is_phrase())
        .filter(|entry| entry.word().chars().count() == game.pattern().len());
    assert_eq!(
        (game.words_left(), game.misses_left()),
        (same_length.count(), 10)
    );
    assert_eq!(game.shown_category(), None);
}

/// Every mix of rules, words, level and two languages, with a dealer for it.
fn every_mix() -> impl Iterator<Item = Dealer> {
    let mut mixes = Vec::new();
    for language in [Language::English, Language::French] {
        let pack = common::pack(language);
        for &preset in Preset::ALL {
            for words in ["all", "mine", "classic", "animals"] {
                for level in [None, Some(Level::Hard)] {
                    let mut dealer = Dealer::with(pack.clone());
                    dealer.own.add("quokka").unwrap();
                    let choices = &mut dealer.settings.choices;
                    (choices.preset, choices.words) = (preset, words.to_owned().into());
                    (choices.level, choices.language) = (level, language);
                    mixes.push(dealer);
                }
            }
        }
    }
    mixes.into_iter()
}

#[test]
fn the_applied_choices_are_true_of_the_game_and_deal_the_same_one() {
    for (mut dealer, mut twin) in every_mix().zip(every_mix()) {
        let applied = dealer.settings.choices.applied();
        let game = dealer.deal().unwrap();
        assert_eq!(game.language(), applied.language);
        assert!(applied.level.is_none() || applied.level == game.entry().level());
        match applied.words.slug() {
            "all" => {}
            "mine" => assert_eq!(game.entry().word(), "quokka"),
            slug => assert_eq!(game.entry().category(), Some(slug)),
        }
        twin.settings.choices = applied;
        assert_eq!(twin.deal(), Ok(game));
    }
}

#[test]
fn the_choices_that_follow_a_game_keep_its_rules_and_language() {
    for mut dealer in every_mix() {
        dealer.settings.choices.evil_misses = 4;
        let game = dealer.deal().unwrap();
        let chosen = &dealer.settings.choices;
        assert_eq!(chosen.following(&game), chosen.applied());

        dealer.settings.choices = Choices::default().following(&game);
        dealer.pack = common::pack(dealer.settings.choices.language);
        let next = dealer.deal().unwrap();
        assert_eq!(
            (next.rules(), next.language()),
            (game.rules(), game.language())
        );
    }
}

#[test]
fn submit_checks_letters_then_length_then_repeats() {
    let mut own = OwnWords::default();
    for text in ["", "   ", "test1", "a1", "two words", "café"] {
        assert_eq!(own.add(text), Err(SubmitError::Letters), "{text}");
    }
    for text in ["asd", "thisistenn", "ninechars"] {
        assert_eq!(own.add(text), Err(SubmitError::Length), "{text}");
    }
    assert_eq!(own.add("  TeSt "), Ok("test".into()));
    assert_eq!(own.add("eightchr"), Ok("eightchr".into()));
    assert_eq!(own.add("TEST"), Err(SubmitError::Repeat));
    assert_eq!(own.words(), ["test", "eightchr"]);
}
