//! Runs Lightning CSS and esbuild, which minify and rewrite what the oldest browsers lack.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// The oldest browsers that the game supports. `tests/support/targets.ts` checks the same.
const TARGETS: [(&str, u32); 4] = [
    ("ios", 16),
    ("safari", 16),
    ("chrome", 105),
    ("firefox", 115),
];

pub fn css(source: &str) -> Result<String> {
    let targets = TARGETS.map(|(name, version)| format!("{name} >= {version}"));
    let mut command = Command::new("lightningcss");
    command.args(["--minify", "--targets", &targets.join(", ")]);
    run(&mut command, source)
}

/// Bundles `entry` with what it imports. Each constant is put in place of its name.
pub fn script(entry: &Path, constants: &[(String, Value)], options: &[&str]) -> Result<String> {
    let targets = TARGETS.map(|(name, version)| format!("{name}{version}"));
    let mut command = Command::new("esbuild");
    command
        .arg(entry)
        .arg(format!("--target={}", targets.join(",")));
    command.args(["--bundle", "--minify", "--charset=utf8"]);
    command.args(
        constants
            .iter()
            .map(|(name, value)| format!("--define:{name}={value}")),
    );
    run(command.args(options), "")
}

/// Runs a tool on `input`, and returns what it prints.
pub fn run(command: &mut Command, input: &str) -> Result<String> {
    let name = command.get_program().display().to_string();
    let started = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn();
    let mut tool = started.with_context(|| format!("cannot run {name}: see scripts/setup"))?;
    tool.stdin
        .take()
        .context("no input pipe")?
        .write_all(input.as_bytes())?;
    let output = tool.wait_with_output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{name} failed:\n{complaint}");
    Ok(String::from_utf8(output.stdout)?.trim_end().to_owned())
}
