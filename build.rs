//! Shortens the command's start on Linux. The library, and so every other host, links as usual.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let [host, target, out] =
        ["HOST", "TARGET", "OUT_DIR"].map(|name| env::var(name).unwrap_or_default());
    if target != host || !target.ends_with("-linux-gnu") {
        return;
    }
    // HiGHS asks for `-lstdc++`, and loading that takes longer than validating a puzzle. The linker
    // looks in this folder first, and finds a script that names the static library.
    if let Some(archive) = static_cpp_library()
        && fs::write(
            format!("{out}/libstdc++.a"),
            format!("INPUT(\"{}\")", archive.display()),
        )
        .is_ok()
    {
        println!("cargo::rustc-link-arg-bins=-L{out}");
    }
    // Here Rust links with LLD, which otherwise scatters HiGHS's constructors over many pages.
    if target.starts_with("x86_64") {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,keep-text-section-prefix");
    }
}

/// That of the compiler which builds HiGHS. Some systems have only the shared library.
fn static_cpp_library() -> Option<PathBuf> {
    let mut compiler = Command::new(env::var_os("CXX").unwrap_or("c++".into()));
    let answer = compiler.arg("-print-file-name=libstdc++.a").output().ok()?;
    let path = PathBuf::from(String::from_utf8(answer.stdout).ok()?.trim());
    (path.is_absolute() && path.is_file()).then_some(path)
}
