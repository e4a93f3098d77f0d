//! Shortens the command's start on Linux. The library, and so every other host, links as usual.

use std::process::Command;
use std::{env, fs};

/// HiGHS has thousands of constructors. These gather their code on a few pages, and merge its copies.
const COMPACT: &str = "-Wl,-z,keep-text-section-prefix,--icf=all";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=CXX");
    let (target, out) = (variable("TARGET"), variable("OUT_DIR"));
    if target != variable("HOST") || !target.ends_with("-linux-gnu") {
        return;
    }
    // HiGHS asks for `-lstdc++`, and loading that takes longer than validating a puzzle. The linker
    // looks in this folder first, and finds a script that names the static library.
    if let Some(archive) = static_cpp_library()
        && fs::write(
            format!("{out}/libstdc++.a"),
            format!("INPUT(\"{archive}\")"),
        )
        .is_ok()
    {
        println!("cargo::rerun-if-changed={archive}");
        println!("cargo::rustc-link-arg-bins=-L{out}");
    }
    let packed = loader_reads_packed_relocations().then_some("-Wl,-z,pack-relative-relocs");
    for argument in packed.into_iter().chain([COMPACT]) {
        if linker_takes(argument, &out) {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn answer(program: &str, question: &str) -> Option<String> {
    let output = Command::new(program).arg(question).output().ok()?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}

/// That of the compiler which builds HiGHS. Some systems have only the shared library.
fn static_cpp_library() -> Option<String> {
    let compiler = env::var("CXX").unwrap_or("c++".into());
    let path = answer(&compiler, "-print-file-name=libstdc++.a")?;
    (path.starts_with('/') && fs::exists(&path).ok()?).then_some(path)
}

fn loader_reads_packed_relocations() -> bool {
    let version = answer("getconf", "GNU_LIBC_VERSION").unwrap_or_default();
    let minor = version.strip_prefix("glibc 2.").unwrap_or_default();
    minor.parse().is_ok_and(|minor: u32| minor >= 36)
}

/// Links an empty program in `folder`, with the user's own flags and linker. LLD takes more than GNU ld.
fn linker_takes(argument: &str, folder: &str) -> bool {
    let linker = env::var("RUSTC_LINKER").map(|path| format!("-Clinker={path}"));
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.args(linker).arg(format!("-Clink-arg={argument}"));
    let source = format!("{folder}/empty.rs");
    rustc.args([&source, "--out-dir", folder]);
    fs::write(&source, "fn main() {}").is_ok() && rustc.output().is_ok_and(|it| it.status.success())
}
