//! A trail in the text after `#/journey/`. The format is described in `docs/journey.md`.

use super::{Offer, Trail};
use crate::lists::{CRC_32, LinkError, seal, unseal};
use crate::{Entry, Language, Level};

const VERSION: u32 = 1;
const HEADER: &str = "journey ";

impl Trail {
    /// The data for a link to this trail: only ASCII letters, digits, `-` and `_`.
    ///
    /// # Errors
    ///
    /// [`LinkError::TooLarge`], which no dealt trail is.
    pub fn to_link(&self) -> Result<String, LinkError> {
        seal(VERSION, &self.body())
    }

    /// Reads what [`Self::to_link`] wrote, ignoring punctuation that a sentence left at its end.
    ///
    /// # Errors
    ///
    /// When the data is cut off, damaged, too large or from a newer release.
    pub fn from_link(data: &str) -> Result<Self, LinkError> {
        let (body, _) = unseal(data, VERSION)?;
        let mut lines = body.split('\n');
        let header = lines.next().and_then(|line| line.strip_prefix(HEADER));
        // The checksum held, so a name that is unknown here is one that a later release added.
        let language =
            Language::from_slug(header.ok_or(LinkError::Damaged)?).ok_or(LinkError::Newer)?;
        let offers: Vec<Offer> = lines
            .map(|line| read_offer(line, language))
            .collect::<Result<_, _>>()?;
        match offers.as_chunks() {
            (forks, []) => Self::new(language, forks.to_vec()).map_err(|_| LinkError::Damaged),
            _ => Err(LinkError::Damaged),
        }
    }

    /// A number that tells these words from another trail's, with their clues or without.
    pub fn id(&self) -> u32 {
        CRC_32.checksum(self.body().as_bytes())
    }

    fn body(&self) -> String {
        let mut body = [HEADER, self.language().slug()].concat();
        for offer in self.forks().iter().flatten() {
            body.extend(["\n", offer.level.slug(), "\t", &offer.category]);
            body.extend(offer.words.iter().flat_map(|entry| ["\t", entry.word()]));
        }
        body
    }
}

fn read_offer(line: &str, language: Language) -> Result<Offer, LinkError> {
    let mut cells = line.split('\t');
    let (level, category) = cells.next().zip(cells.next()).ok_or(LinkError::Damaged)?;
    let entry = |word| Entry::new(word, "", language).map_err(|_| LinkError::Damaged);
    Ok(Offer {
        category: category.to_owned(),
        level: Level::from_slug(level).ok_or(LinkError::Newer)?,
        words: cells.map(entry).collect::<Result<_, _>>()?,
    })
}
