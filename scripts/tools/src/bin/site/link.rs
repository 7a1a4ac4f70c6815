//! From cargo's one wasm module to the files that browsers run: a main module, its script, and the
//! pieces that load on demand. Trunk has no hook before wasm-bindgen, so that is run again here.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use serde_json::json;
use wasm_encoder::{ExportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::files::Files;
use crate::minify::{self, run};
use crate::{order, shrink};

/// Names the wasm files of each part, beside the linked files.
pub const PIECES: &str = "pieces.json";
pub const MAIN: &str = "main";
pub const GLUE: &str = "app.js";
/// Where the glue looks for the functions that load the parts.
const LOADER: &str = "__wasm_split.js";
const MAIN_WASM: &str = "main.wasm";
/// How the names begin that only the main module and its glue know.
const PRIVATE: [&str; 4] = ["__wbg_", "__wbindgen_", "__externref_", "_ZN"];
/// In the names of the exports of `wasm-streams`, which Leptos links for its server functions.
const UNUSED_EXPORTS: &str = "intounderlying";

pub fn link(source: &Path, wasm: &Path, output: &Path, release: bool) -> Result<()> {
    let work = output.with_extension("work");
    Files::default().replace_contents_of(&work)?;
    let mut pieces = split(wasm, &work)?;
    fs::write(work.join(LOADER), loader(source, pieces.keys()))?;

    let mut bindgen = Command::new("wasm-bindgen");
    bindgen.args(["--target=web", "--no-typescript", "--out-name=glue"]);
    bindgen.args(["--keep-lld-exports", "--no-demangle"]);
    run(
        bindgen
            .arg("--out-dir")
            .args([&work, &work.join("unbound.wasm")]),
        "",
    )?;
    fs::rename(work.join("glue_bg.wasm"), work.join(MAIN_WASM))?;

    let finished = |file: &str| {
        let wasm = fs::read(work.join(file))?;
        if release {
            order::by_likeness(&wasm)
        } else {
            Ok(wasm)
        }
    };
    let mut linked = Files::default();
    for file in pieces.values().flatten().collect::<BTreeSet<_>>() {
        if release {
            shrink::piece(&work.join(file))?;
        }
        linked.add(file, finished(file)?);
    }
    let short_names = release.then(|| shrink::main_module(&work.join(MAIN_WASM)));
    linked.add(MAIN_WASM, finished(MAIN_WASM)?);
    linked.add(GLUE, bundle_glue(source, &work, short_names.transpose()?)?);
    pieces.insert(MAIN.into(), vec![MAIN_WASM.into()]);
    linked.add(PIECES, json!(pieces).to_string());
    linked.replace_contents_of(output)
}

/// Writes the pieces, and returns the files of each part.
fn split(wasm: &Path, work: &Path) -> Result<BTreeMap<String, Vec<String>>> {
    let input = fs::read(wasm).with_context(|| format!("cannot read {}", wasm.display()))?;
    let input = without_unused_exports(&input)?;
    let main = work.join("unbound.wasm");
    let mut options = wasm_split_cli_support::Options::new(&input);
    options.output_dir = work;
    options.main_out_path = &main;
    options.main_module = "./glue.js";
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!(error))?;
    let files = |stems: Vec<String>| stems.into_iter().map(|stem| stem + ".wasm").collect();
    let parts = split.prefetch_map.into_iter();
    Ok(parts.map(|(part, stems)| (part, files(stems))).collect())
}

/// A script in place of the splitter's own. `assets/shell/linker.js` says why.
fn loader<'a>(source: &Path, parts: impl Iterator<Item = &'a String>) -> String {
    let linker = json!(source.join("assets/shell/linker.js"));
    let imports =
        format!("import {{ initSync }} from './glue.js'; import {{ loaderOf }} from {linker};");
    let export =
        |part| format!("export const __wasm_split_load_{part} = loaderOf('{part}', initSync);");
    imports + &parts.map(export).collect::<String>()
}

/// The splitter keeps whatever an export can reach, so these must go before it runs.
fn without_unused_exports(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ExportSection(exports) = payload {
            let mut kept = ExportSection::new();
            for export in exports {
                let export = export?;
                if !export.name.contains(UNUSED_EXPORTS) {
                    kept.export(export.name, export.kind.into(), export.index);
                }
            }
            module.section(&kept);
        } else if let Some((id, range)) = payload.as_section() {
            let data = &wasm[range.start as usize..range.end as usize];
            module.section(&RawSection { id, data });
        }
    }
    Ok(module.finish())
}

/// One script of wasm-bindgen's glue and the loader of parts.
fn bundle_glue(
    source: &Path,
    work: &Path,
    short_names: Option<Vec<(String, String)>>,
) -> Result<String> {
    let mut options = vec![
        "--format=esm".to_owned(),
        // With this and the entry below, the classes of `UNUSED_EXPORTS` are dead code.
        "--define:Symbol.dispose=undefined".to_owned(),
    ];
    if let Some(names) = short_names {
        let is_private =
            |(long, _): &(String, _)| PRIVATE.iter().any(|start| long.starts_with(start));
        let (private, aliases): (Vec<_>, Vec<_>) = names.into_iter().partition(is_private);
        let cache = work.join("names.json");
        fs::write(&cache, json!(BTreeMap::from_iter(private)).to_string())?;
        options.extend([
            format!("--mangle-props=^({})", PRIVATE.join("|")),
            format!("--mangle-cache={}", cache.display()),
            format!("--banner:js=const ALIASES={};", json!(aliases)),
            format!(
                "--inject:{}",
                source.join("assets/shell/instantiate.js").display()
            ),
        ]);
    }
    let options: Vec<&str> = options.iter().map(String::as_str).collect();
    let entry = work.join(GLUE);
    fs::write(&entry, r#"export { default } from "./glue.js";"#)?;
    minify::script(&entry, &[], &options)
}
