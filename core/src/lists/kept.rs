//! The lists kept on a device.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::List;
use crate::Random;
use crate::random::new_id;
use crate::versioned::versioned;

/// A list, with the id that its address and its runs know it by.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptList {
    id: u32,
    list: List,
}

versioned! { struct KeptList { id, list } }

impl KeptList {
    /// Its id, which no other list on the device has.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// The list.
    pub fn list(&self) -> &List {
        &self.list
    }
}

/// The device's lists, oldest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<KeptList>")]
pub struct Lists(Vec<KeptList>);

versioned! { struct Lists(lists) }

impl From<Vec<KeptList>> for Lists {
    fn from(stored: Vec<KeptList>) -> Self {
        let mut lists = Self::default();
        for kept in stored {
            lists.insert(kept.id, kept.list);
        }
        lists
    }
}

impl Lists {
    /// Every list, oldest first.
    pub fn lists(&self) -> &[KeptList] {
        &self.0
    }

    /// The list with this id.
    pub fn get(&self, id: u32) -> Option<&List> {
        self.0.iter().find(|kept| kept.id == id).map(KeptList::list)
    }

    /// The id of a list that is the same as `list` in every way.
    pub fn find(&self, list: &List) -> Option<u32> {
        self.0
            .iter()
            .find(|kept| kept.list == *list)
            .map(KeptList::id)
    }

    /// Keeps `list`, unless it is here already, and returns its id.
    pub fn add(&mut self, list: List, random: &mut impl Random) -> u32 {
        self.find(&list)
            .unwrap_or_else(|| self.insert(new_id(random), list))
    }

    /// Keeps `list` under `id`, in place of any list that has it.
    pub fn set(&mut self, id: u32, list: List) {
        match self.0.iter_mut().find(|kept| kept.id == id) {
            Some(kept) => kept.list = list,
            None => self.0.push(KeptList { id, list }),
        }
    }

    /// Removes a list. [`Self::set`] puts it back.
    pub fn remove(&mut self, id: u32) {
        self.0.retain(|kept| kept.id != id);
    }

    /// Adds the lists of `other` that are not here. Of a list that was edited, both versions are
    /// kept unless the one here has every entry of the other.
    pub fn merge(&mut self, other: &Self) {
        for KeptList { id, list } in &other.0 {
            let is_covered = self.get(*id).is_some_and(|here| covers(here, list));
            if !is_covered && self.find(list).is_none() {
                self.insert(*id, list.clone());
            }
        }
    }

    /// Keeps `list` under the first free id from `id` on.
    fn insert(&mut self, mut id: u32, list: List) -> u32 {
        while self.get(id).is_some() {
            id = id.wrapping_add(1);
        }
        self.0.push(KeptList { id, list });
        id
    }
}

fn covers(list: &List, other: &List) -> bool {
    let here: HashSet<_> = list
        .entries()
        .iter()
        .map(|entry| (entry.word(), entry.clue()))
        .collect();
    other
        .entries()
        .iter()
        .all(|entry| here.contains(&(entry.word(), entry.clue())))
}
