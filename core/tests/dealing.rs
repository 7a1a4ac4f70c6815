//! Which word comes next, and the player's own words.

#[path = "common/helpers.rs"]
mod common;

use std::collections::HashSet;

use hangman_core::{
    DealError, Game, Language, Level, OwnWords, Pack, Preset, SeededRandom, Seen, Settings,
    SubmitError, Words, classic_words, deal,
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
        Self {
            settings: Settings::default(),
            pack: common::pack(Language::English),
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
fn own_words_stay_out_when_turned_off_or_in_a_category_or_another_language() {
    let changes: [fn(&mut Dealer); 3] = [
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
        .filter(|entry| entry.word().len() == game.pattern().len());
    assert_eq!(
        (game.words_left(), game.misses_left()),
        (same_length.count(), 10)
    );
    assert_eq!(game.shown_category(), None);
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
