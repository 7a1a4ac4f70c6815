//! Runs Binaryen on the wasm of a release.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::minify::run;

const OPTIMISE: &[&str] = &[
    // A second round still gains, and a third does not.
    "--flatten",
    "--rereloop",
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    // These shorten the wasm by making it less repetitive, and so lengthen the gzipped file.
    "--skip-pass=merge-similar-functions",
    "--skip-pass=local-cse",
    "--skip-pass=dae-optimizing",
    "--skip-pass=memory-packing",
    // The first kilobyte is the far end of the stack.
    "--low-memory-unused",
    // Keeps like functions apart from their callers and next to each other, where gzip finds them.
    "--one-caller-inline-max-function-size=0",
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
];

pub fn piece(wasm: &Path) -> Result<()> {
    run(in_place("wasm-opt", wasm).args(OPTIMISE), "").map(drop)
}

/// Also shortens the imports and exports, whose random digits don't compress, and returns each
/// long name with its short one.
pub fn main_module(wasm: &Path) -> Result<Vec<(String, String)>> {
    let mut command = in_place("wasm-opt", wasm);
    command
        .args(OPTIMISE)
        .arg("--minify-imports-and-exports-and-modules");
    let printed = run(&mut command, "")?;
    let pairs = printed.lines().filter_map(|line| line.split_once(" => "));
    Ok(pairs
        .map(|(long, short)| (long.into(), short.into()))
        .collect())
}

fn in_place(tool: &str, wasm: &Path) -> Command {
    let mut command = Command::new(tool);
    command.arg(wasm).arg("--output").arg(wasm);
    command
}
