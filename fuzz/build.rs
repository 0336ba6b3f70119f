//! Links `hooks.c`, which switches off two of cargo-fuzz's defaults that only cost time here.

use std::{env, fs, io};

const OPERAND_HOOKS: [&str; 10] = [
    "cmp1",
    "cmp2",
    "cmp4",
    "cmp8",
    "const_cmp1",
    "const_cmp2",
    "const_cmp4",
    "const_cmp8",
    "pc_indir",
    "switch",
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=hooks.c");
    println!("cargo::rerun-if-changed=Cargo.toml");
    // Other systems' linkers have no `--wrap`. The targets work there too, more slowly.
    if env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("linux") {
        return Ok(());
    }
    let objects = cc::Build::new().file("hooks.c").compile_intermediates();
    let mut arguments: Vec<String> = objects.iter().map(|it| it.display().to_string()).collect();
    for hook in OPERAND_HOOKS {
        let hook = format!("__sanitizer_cov_trace_{hook}");
        arguments.push(format!(
            "-Wl,--wrap={hook},--defsym=__wrap_{hook}=ignore_operands"
        ));
    }
    for file in fs::read_dir("fuzz_targets")? {
        let name = file?.file_name().display().to_string();
        // `readers` mutates bytes, and so has a use for the operands of comparisons.
        if let Some(problem) = name.strip_suffix("_diff.rs") {
            for argument in &arguments {
                println!("cargo::rustc-link-arg-bin={problem}_diff={argument}");
            }
        }
    }
    Ok(())
}
