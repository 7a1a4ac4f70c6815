//! Three cores read each other's data: the released one, this one, and this one with the additions
//! in `additions.sed`. Run it with `scripts/compat`.

use std::collections::BTreeSet;
use std::fs;

use present::{Language, Layout, Level, Look, Preset, Scene};

const V1: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/present/core/tests/fixtures/v1"
);

/// The text that a core writes after reading some, or the name of its error.
type Rewritten = Result<String, String>;

macro_rules! rewriters {
    ($($name:literal: $format:ident, $released:ty;)+) => {
        fn by_released(name: &str, text: &str) -> Rewritten {
            use released::{backup::Backup, saved};
            match name {
                $($name => named(saved::read::<$released>(text).map(|value| saved::write(&value))),)+
                "backup" => named(Backup::parse(text.as_bytes()).map(|backup| backup.text())),
                _ => panic!("the released core has no key {name}"),
            }
        }
        rewriters!(by_present, present, $($name $format)+);
        rewriters!(by_future, future, $($name $format)+);
    };
    ($function:ident, $core:ident, $($name:literal $format:ident)+) => {
        fn $function(name: &str, text: &str) -> Rewritten {
            use $core::{backup::Backup, saved::format::*};
            match name {
                $($name => named($format.read(text).map(|value| $format.write(&value))),)+
                "backup" => named(Backup::parse(text.as_bytes()).map(|backup| backup.text())),
                _ => panic!("no format for {name}"),
            }
        }
    };
}

rewriters! {
    "settings": SETTINGS, released::Settings;
    "words": WORDS, released::OwnWords;
    "lists": LISTS, released::lists::Lists;
    "boards": BOARDS, released::dots::Shelf;
    "duel": DUEL, released::lists::Duel;
    "players": PLAYERS, released::Players;
    "record": RECORD, released::Record;
    "game": GAME, Option<released::Game>;
    "seen": SEEN, released::Seen;
    "list": LIST, released::lists::Runs;
    "daily": DAILY, released::daily::DailyGames;
    "last": LAST, Option<released::Game>;
}

fn named(result: Result<String, impl std::fmt::Debug>) -> Rewritten {
    result.map_err(|error| format!("{error:?}"))
}

/// Every sample, with the name of its key or `backup`.
fn samples() -> Vec<(String, String)> {
    let stored = fs::read_dir(format!("{V1}/storage")).unwrap();
    let paths = stored.map(|file| file.unwrap().path());
    let sample = |path: std::path::PathBuf| {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let name = stem.rsplit('.').next().unwrap().to_owned();
        (name, fs::read_to_string(path).unwrap())
    };
    let backup = format!("{V1}/backup.json").into();
    paths.chain([backup]).map(sample).collect()
}

/// `text` with `new` for the value of one `field`, for each place where that field is.
fn with_each(text: &str, field: &str, new: &str) -> Vec<String> {
    let label = format!("\"{field}\":");
    let replaced = |(place, _)| {
        let (before, rest) = text.split_at(place + label.len());
        let after = &rest[rest.find([',', '}']).unwrap()..];
        format!("{before}\"{new}\"{after}")
    };
    text.match_indices(&label).map(replaced).collect()
}

/// Checks all that the future core writes after `add`, which must reach exactly these `holders`.
fn assert_newer(holders: &[&str], add: impl Fn(&str) -> Vec<String>) {
    let mut reached = BTreeSet::new();
    for (name, sample) in samples() {
        for added in add(&sample) {
            let text = by_future(&name, &added).expect("additions.sed must fit the core");
            assert!(text.contains("future"), "{text}");
            assert_eq!(by_future(&name, &text).as_ref(), Ok(&text));
            assert_eq!(by_released(&name, &text), Err("Newer".into()), "{text}");
            assert_eq!(by_present(&name, &text), Err("Newer".into()), "{text}");
            // Without the higher version, the released core would have lost something.
            let unmarked = by_released(&name, &added);
            assert!(!unmarked.is_ok_and(|kept| kept.contains("future")));
            reached.insert(name.clone());
        }
    }
    let holders = holders.iter().map(|&name| name.to_owned());
    assert_eq!(reached, holders.collect());
}

#[test]
fn the_released_core_reads_whole_what_later_ones_write_from_its_samples() {
    let samples = samples();
    assert_eq!(samples.len(), 15);
    for (name, sample) in samples {
        for rewrite in [by_present, by_future] {
            let text = rewrite(&name, &sample).unwrap();
            assert_eq!(text, sample);
            assert_eq!(by_released(&name, &text), Ok(text));
        }
    }
}

#[test]
fn a_record_is_version_1_until_a_merge_takes_a_repeated_game_out() {
    use present::saved::format::RECORD;
    use present::{Entry, Game, Record, Rules, SeededRandom};

    let entry = Entry::new("otter", "", Language::English).unwrap();
    let entry = entry.filed_under("animals", Level::Easy);
    let random = &mut SeededRandom::new(1);
    let mut game = Game::new(entry, Language::English, Rules::default(), random).unwrap();
    game.guess("otter");
    let (mut phone, mut laptop) = <(Record, Record)>::default();
    phone.add_at(&game, 1_800_000_000);
    laptop.add_at(&game, 1_800_000_060);

    let text = RECORD.write(&phone);
    assert_eq!(by_released("record", &text).as_ref(), Ok(&text));
    let old: released::Record = released::saved::read(&text).unwrap();
    assert_eq!(
        (old.games(), old.by_level().len(), old.by_category().len()),
        (1, 1, 1)
    );
    phone.merge(&laptop);
    assert_eq!(
        by_released("record", &RECORD.write(&phone)),
        Err("Newer".into())
    );
}

#[test]
fn a_name_is_stored_as_version_1_exactly_when_the_released_core_knows_it() {
    macro_rules! slugs {
        ($($field:literal: $kind:ident),+) => {
            [$(($field, Vec::from_iter($kind::ALL.iter().map(|value| value.slug())))),+]
        };
    }
    let sample = fs::read_to_string(format!("{V1}/storage/settings.json")).unwrap();
    for (field, slugs) in slugs!(
        "language": Language, "layout": Layout, "level": Level,
        "look": Look, "preset": Preset, "scene": Scene
    ) {
        for slug in slugs {
            let unmarked = with_each(&sample, field, slug).remove(0);
            let expected = by_released("settings", &unmarked).or(Err("Newer".into()));
            let text = by_present("settings", &unmarked).unwrap();
            assert_eq!(by_released("settings", &text), expected, "{slug}");
        }
    }
}

#[test]
fn a_new_language_is_newer_wherever_it_is() {
    let holders = [
        "settings", "lists", "duel", "record", "game", "list", "daily", "last", "backup",
    ];
    assert_newer(&holders, |text| with_each(text, "language", "future"));
}

#[test]
fn a_new_scene_is_newer_wherever_it_is() {
    let holders = ["settings", "lists", "list", "backup"];
    assert_newer(&holders, |text| with_each(text, "scene", "future"));
}

#[test]
fn a_new_preset_is_newer_wherever_it_is() {
    let holders = [
        "settings", "lists", "duel", "game", "list", "daily", "last", "backup",
    ];
    assert_newer(&holders, |text| with_each(text, "preset", "future"));
}

#[test]
fn a_new_kind_of_run_and_a_new_field_are_newer() {
    for (old, new) in [
        (r#"{"link":"#, r#"{"future":"#),
        (r#"{"played":"#, r#"{"future":1,"played":"#),
    ] {
        assert_newer(&["list", "backup"], |text| {
            Vec::from_iter(text.contains(old).then(|| text.replacen(old, new, 1)))
        });
    }
}

#[test]
fn words_seen_in_a_new_language_are_only_text_and_stay_readable() {
    let seen = r#"{"version":1,"data":{"dealt":1,"words":["future:kot"],"last":"future:kot"}}"#;
    let text = by_future("seen", seen).unwrap();
    assert_eq!(by_released("seen", &text).as_deref(), Ok(seen));
}

#[test]
fn a_link_with_a_later_scene_is_newer_to_the_released_core() {
    use present::lists::{Link, LinkKind, List, Setup};

    let entries = [present::Entry::new("otter", "", Language::English).unwrap()];
    for &scene in Scene::ALL {
        let usual = Setup::default();
        let list = List::new("", Language::English, &entries, Setup { scene, ..usual }).unwrap();
        let link = Link::write(&list, LinkKind::List).unwrap();
        let read = released::lists::Link::read(&link).map(|link| link.list().setup().scene);
        let known = released::Scene::from_slug(scene.slug());
        assert_eq!(read, known.ok_or(released::lists::LinkError::Newer));
    }
}

#[test]
fn a_link_with_a_new_name_is_newer() {
    use future::lists::{Link, LinkKind, List, Setup};
    use future::{Entry, Language, Preset, Scene};

    let usual = Setup::default();
    let (rules, scene) = (Preset::Future.rules(), Scene::Future);
    for (language, setup) in [
        (Language::Future, usual),
        (Language::English, Setup { rules, ..usual }),
        (Language::English, Setup { scene, ..usual }),
    ] {
        let entries = [Entry::new("otter", "", language).unwrap()];
        let list = List::new("", language, &entries, setup).unwrap();
        let link = Link::write(&list, LinkKind::List).unwrap();
        let by_released = released::lists::Link::read(&link);
        assert_eq!(by_released, Err(released::lists::LinkError::Newer));
        let by_present = present::lists::Link::read(&link);
        assert_eq!(by_present, Err(present::lists::LinkError::Newer));
    }
}
