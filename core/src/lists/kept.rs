//! The lists kept on a device.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::List;
use crate::Random;
use crate::backup::numbering::{Numbering, stem};
use crate::random::new_id;
use crate::saved;
use crate::versioned::{is_default, versioned};

/// A list, with the id that its address and its runs know it by.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptList {
    id: u32,
    list: List,
    /// The tag of the language that its links set the interface to, or empty for each player's own.
    #[serde(default, skip_serializing_if = "is_default")]
    interface: String,
}

versioned! { struct KeptList { id, list, interface since 2 } }

impl KeptList {
    fn new(id: u32, list: List) -> Self {
        let interface = String::new();
        Self {
            id,
            list,
            interface,
        }
    }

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
    fn from(mut lists: Vec<KeptList>) -> Self {
        let mut ids = Ids::default();
        for kept in &mut lists {
            kept.id = ids.take(kept.id);
        }
        Self(lists)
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
        self.find(&list).unwrap_or_else(|| {
            let id = Ids::of(self).take(new_id(random));
            self.0.push(KeptList::new(id, list));
            id
        })
    }

    /// Keeps `list` under `id`, in place of any list that has it.
    pub fn set(&mut self, id: u32, list: List) {
        match self.0.iter_mut().find(|kept| kept.id == id) {
            Some(kept) => kept.list = list,
            None => self.0.push(KeptList::new(id, list)),
        }
    }

    /// The tag of the language that a list's links set the interface to. Empty if they set none.
    pub fn interface(&self, id: u32) -> &str {
        let kept = self.0.iter().find(|kept| kept.id == id);
        kept.map_or("", |kept| &kept.interface)
    }

    /// Sets [`Self::interface`], if the list is here.
    pub fn set_interface(&mut self, id: u32, tag: &str) {
        if let Some(kept) = self.0.iter_mut().find(|kept| kept.id == id) {
            tag.clone_into(&mut kept.interface);
        }
    }

    /// Removes a list. [`Self::set`] puts it back.
    pub fn remove(&mut self, id: u32) {
        self.0.retain(|kept| kept.id != id);
    }

    /// Adds the lists of `other` that are not here. Of a list that was edited, both versions are
    /// kept unless the one here has every entry of the other.
    pub fn merge(&mut self, other: &Self) {
        self.add_missing(other, &|list| list.name().to_owned());
    }

    /// Like [`Self::merge`], but a list whose name is in use here gets a numbered one.
    /// `untitled` is what a list with no name is shown as.
    pub(crate) fn restore(&mut self, other: &Self, untitled: &str) -> RestoredLists {
        let shown = |list: &List| match list.name() {
            "" => untitled.to_owned(),
            name => name.to_owned(),
        };
        let in_use: HashSet<String> = self.0.iter().map(|kept| shown(&kept.list)).collect();
        let all = self.0.iter().chain(&other.0).map(|kept| shown(&kept.list));
        let mut numbering = Numbering::new(all, List::MAX_NAME);

        let first_new = self.0.len();
        // Numbers are ignored, so that a copy from an earlier restore is known again.
        let ids = self.add_missing(other, &|list| stem(&shown(list), List::MAX_NAME));
        let mut renamed = Vec::new();
        for KeptList { list, .. } in &mut self.0[first_new..] {
            let old = shown(list);
            if in_use.contains(&old) {
                *list = list.renamed(numbering.number(&old));
                renamed.push((old, list.name().to_owned()));
            }
        }
        RestoredLists { ids, renamed }
    }

    /// Returns the id that each list of `other` has here.
    fn add_missing(&mut self, other: &Self, name: &dyn Fn(&List) -> String) -> HashMap<u32, u32> {
        let identity = |list: &List| saved::write(&list.renamed(name(list)));
        let by_id: HashMap<u32, &List> = self.0.iter().map(|kept| (kept.id, &kept.list)).collect();
        let twin = |kept: &KeptList| (identity(&kept.list), kept.id);
        let twins: HashMap<String, u32> = self.0.iter().map(twin).collect();
        let (mut free, mut ids, mut added) = (Ids::of(self), HashMap::new(), Vec::new());
        for kept @ KeptList { id, list, .. } in &other.0 {
            let is_covered = by_id.get(id).is_some_and(|here| covers(here, list));
            let here = is_covered.then_some(*id);
            let here = here.or_else(|| twins.get(&identity(list)).copied());
            let here = here.unwrap_or_else(|| {
                let id = free.take(*id);
                added.push(KeptList { id, ..kept.clone() });
                id
            });
            ids.insert(*id, here);
        }
        self.0.extend(added);
        ids
    }
}

/// What became of the lists of a backup.
#[derive(Default)]
pub(crate) struct RestoredLists {
    /// The id here of each id there.
    pub ids: HashMap<u32, u32>,
    /// The old and the new name of each that was numbered.
    pub renamed: Vec<(String, String)>,
}

/// Hands out ids, each once.
#[derive(Default)]
struct Ids {
    /// As text, since the page already has the code for a set of that.
    taken: HashSet<String>,
    spare: u32,
}

impl Ids {
    fn of(lists: &Lists) -> Self {
        let mut ids = Self::default();
        for kept in &lists.0 {
            ids.take(kept.id);
        }
        ids
    }

    /// `wanted` if it is free, and else another.
    fn take(&mut self, mut wanted: u32) -> u32 {
        while !self.taken.insert(wanted.to_string()) {
            self.spare += 1;
            wanted = self.spare;
        }
        wanted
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
