//! A made-up key that has been through every kind of change.

use serde::{Deserialize, Serialize};

use super::{Format, ReadError};
use crate::slug::slug_enum;
use crate::versioned::{Names, Versioned, is_default, versioned};

/// Version 1: one name, as text.
#[derive(Serialize, Deserialize)]
struct Pet(String);

versioned! { struct Pet(name) }

/// Version 2: several names.
#[derive(Serialize, Deserialize)]
struct Pets(Vec<String>);

versioned! { struct Pets(names) since 2 }

/// Version 3: each with its kind. Later versions only add to that.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Home {
    pets: Vec<(String, Kind)>,
    chore: Option<Chore>,
    #[serde(default, skip_serializing_if = "is_default")]
    treats: u32,
}

versioned! { struct Home { pets, chore, treats since 6 } since 3 since 7 if is_crowded }

impl Home {
    fn of(pets: &[(&str, Kind)]) -> Self {
        let owned = |&(name, kind): &(&str, Kind)| (name.to_owned(), kind);
        Self {
            pets: pets.iter().map(owned).collect(),
            ..Self::default()
        }
    }

    fn is_crowded(&self) -> bool {
        self.pets.len() > 2
    }
}

slug_enum! {
    pub enum Kind {
        Cat = "cat",
        Newt = "newt" since 4,
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Chore {
    Feed(Kind),
    Sweep,
}

versioned! { enum Chore { Feed(kind), Sweep since 5 } }

const PET: Format<Pet> = Format::new("pets");
const PETS: Format<Pets> = Format::new("pets").reshaped_in(2, |version, data| {
    PET.read_data(version, data).map(|pet| Pets(vec![pet.0]))
});
const HOME: Format<Home> = Format::new("pets").reshaped_in(3, |version, data| {
    let Pets(names) = PETS.read_data(version, data)?;
    Ok(Home {
        pets: names.into_iter().map(|name| (name, Kind::Cat)).collect(),
        ..Home::default()
    })
});

#[test]
fn every_earlier_version_is_migrated_and_written_in_the_present_shape() {
    let present = r#"{"version":3,"data":{"pets":[["Tom","cat"]],"chore":null}}"#;
    for text in [
        r#"{"version":1,"data":"Tom"}"#,
        r#"{"version":2,"data":["Tom"]}"#,
        present,
    ] {
        let rewritten = HOME.read(text).map(|home| HOME.write(&home));
        assert_eq!(rewritten.as_deref(), Ok(present), "{text}");
    }
}

#[test]
fn a_shape_under_the_wrong_version_is_damage() {
    for text in [
        r#"{"version":0,"data":"Tom"}"#,
        r#"{"version":1,"data":["Tom"]}"#,
        r#"{"version":2,"data":"Tom"}"#,
        r#"{"version":3,"data":["Tom"]}"#,
    ] {
        assert_eq!(HOME.read(text), Err(ReadError::Damaged), "{text}");
    }
}

#[test]
fn each_release_knows_a_later_one_as_newer() {
    let pets = PETS.write(&Pets(Vec::new()));
    assert_eq!(PET.read(&pets).err(), Some(ReadError::Newer));
    let home = HOME.write(&Home::default());
    assert_eq!(PETS.read(&home).err(), Some(ReadError::Newer));
    assert_eq!(HOME.read(&home.replace('3', "8")), Err(ReadError::Newer));
}

#[test]
fn the_version_is_that_of_the_newest_thing_held() {
    let doing = |chore| Home {
        chore: Some(chore),
        ..Home::default()
    };
    let spoilt = Home {
        treats: 1,
        ..doing(Chore::Sweep)
    };
    for (home, version) in [
        (doing(Chore::Feed(Kind::Cat)), 3),
        (doing(Chore::Feed(Kind::Newt)), 4),
        (Home::of(&[("Tom", Kind::Cat), ("Ned", Kind::Newt)]), 4),
        (doing(Chore::Sweep), 5),
        (spoilt, 6),
        (Home::of(&[("Tom", Kind::Cat); 3]), 7),
    ] {
        let text = HOME.write(&home);
        let start = format!(r#"{{"version":{version},"#);
        assert!(text.starts_with(&start), "{text}");
        assert_eq!(HOME.read(&text), Ok(home));
    }
}

#[test]
fn each_name_is_listed_under_the_first_version_to_hold_it() {
    let mut names = Names::default();
    Home::list_names(1, &mut names);
    assert_eq!(
        Vec::from_iter(names.0),
        [
            ("Chore::Feed", 3),
            ("Chore::Sweep", 5),
            ("Home since 3", 3),
            ("Home since 7 if is_crowded", 7),
            ("Home.chore", 3),
            ("Home.pets", 3),
            ("Home.treats", 6),
            ("Kind::Cat", 3),
            ("Kind::Newt", 4),
        ]
    );
}
