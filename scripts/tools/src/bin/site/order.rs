//! Puts like functions next to each other, as gzip finds only a repeat that is near.
//!
//! Binaryen can order functions by name or by use, but not by their contents.

use std::collections::{BTreeSet, HashMap, VecDeque};

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are alike by the runs of this many bytes that they share.
const RUN: usize = 6;
/// A run that more functions have than this is always near.
const COMMON: usize = 300;
/// The next function is the most like this many bytes before it.
const NEAR: usize = 6000;

pub fn by_likeness(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain(&bodies);
    let mut indices = Vec::from_iter(0..(imported + order.len()) as u32);
    for (new, old) in order.iter().enumerate() {
        indices[imported + old] = (imported + new) as u32;
    }
    let mut module = Module::new();
    Reorder { order, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// The places of `bodies`, each followed by the one that is most like those just before it.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    let mut sizes = Vec::new();
    for (place, body) in bodies.iter().enumerate() {
        let runs = BTreeSet::from_iter(body.windows(RUN));
        sizes.push(runs.len() as i64 + 20);
        for run in runs {
            holders.entry(run).or_default().push(place);
        }
    }
    holders.retain(|_, places| (2..=COMMON).contains(&places.len()));

    let mut times_near: HashMap<&[u8], i64> = HashMap::new();
    // A body comes near with a `change` of 1, and drops out with -1. Rare runs count for more.
    let mut shift = |place: usize, change: i64, likeness: &mut [i64]| {
        for (&run, places) in
            (bodies[place].windows(RUN)).filter_map(|run| holders.get_key_value(run))
        {
            let times = times_near.entry(run).or_default();
            let crosses_zero = *times == 0 || *times + change == 0;
            *times += change;
            if crosses_zero {
                let weight = change * (10_000_000_000 / places.len() as i64).isqrt();
                places.iter().for_each(|&other| likeness[other] += weight);
            }
        }
    };

    let mut left = Vec::from_iter(0..bodies.len());
    let (mut order, mut likeness) = (Vec::new(), vec![0; bodies.len()]);
    let (mut near, mut bytes_near) = (VecDeque::new(), 0);
    while let Some(best) = (0..left.len()).max_by_key(|&at| likeness[left[at]] / sizes[left[at]]) {
        let place = left.remove(best);
        order.push(place);
        near.push_back(place);
        bytes_near += bodies[place].len();
        shift(place, 1, &mut likeness);
        while bytes_near > NEAR && near.len() > 1 {
            let far = near.pop_front().unwrap_or_default();
            bytes_near -= bodies[far].len();
            shift(far, -1, &mut likeness);
        }
    }
    order
}

struct Reorder {
    /// The old place of each of the module's own functions.
    order: Vec<usize>,
    /// The new index of each function, imports included.
    indices: Vec<u32>,
}

impl Reencode for Reorder {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        let order = self.order.clone();
        (order.into_iter()).try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_bodies_end_up_side_by_side_and_none_is_lost() {
        let bodies: [&[u8]; 4] = [
            b"the red fox",
            b"a blue whale",
            b"the red hen",
            b"a blue shark",
        ];
        assert_eq!(chain(&bodies), [3, 1, 2, 0]);
    }
}
