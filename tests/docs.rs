//! Runs the commands that the docs and the help texts show.
//!
//! A `console` block is compared with the real output. The `sh` blocks of a page run in order in
//! a scratch folder that holds a copy of `models`, and must succeed.

use std::path::{Path, PathBuf};
use std::process::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_sudoku-ilp");

fn pages() -> Vec<PathBuf> {
    let files = ["docs", "models"]
        .into_iter()
        .flat_map(|folder| Path::new(folder).read_dir().unwrap());
    let pages = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension() == Some("md".as_ref()));
    pages.chain(["README.md".into()]).collect()
}

#[test]
fn console_blocks_show_real_output() {
    let cases = trycmd::TestCases::new();
    cases.register_bin("sudoku-ilp", Path::new(BINARY));
    for page in pages() {
        cases.case(page);
    }
}

#[test]
#[cfg(unix)]
fn shell_blocks_succeed() {
    let path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let models = Path::new("models").canonicalize().unwrap();
    let mut blocks_run = 0;
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let blocks: Vec<&str> = text
            .split("```sh\n")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap())
            .collect();
        blocks_run += blocks.len();
        let script = format!("cp -R \"$0\" models\n{}", blocks.concat());
        let folder = tempfile::tempdir().unwrap();
        let mut bash = Command::new("bash");
        bash.args(["-exc", &script])
            .arg(&models)
            .env("PATH", &path)
            .current_dir(&folder);
        let ended = bash.output().unwrap();
        assert!(
            ended.status.success(),
            "{}:\n{}",
            page.display(),
            String::from_utf8_lossy(&ended.stderr)
        );
    }
    assert!(blocks_run > 5);
}

/// The anchors that GitHub gives to a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(page).unwrap();
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        let kept = |c: &char| c.is_alphanumeric() || "-_".contains(*c);
        words.replace(' ', "-").chars().filter(kept).collect()
    };
    headings.map(anchor).collect()
}

#[test]
fn links_lead_to_a_file_and_a_heading() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1);
        let links = links.map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.clone(),
                file => page.with_file_name(file),
            };
            assert!(
                target.exists() && (anchor.is_empty() || anchors(&target).contains(&anchor.into())),
                "{}: {link}",
                page.display()
            );
        }
    }
}

#[test]
fn every_command_has_an_example_in_its_help_and_a_manual_page() {
    let help = crate::common::run(&["--help"], "").out;
    let listed = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands: Vec<&str> = names.filter(|name| !["", "help"].contains(name)).collect();
    assert!(commands.len() >= 13, "{commands:?}");

    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        crate::common::run(&["man", "-o", folder.path().to_str().unwrap()], "").code,
        0
    );
    let completions = crate::common::run(&["completions", "bash"], "").out;
    for command in commands {
        let help = crate::common::run(&[command, "--help"], "").out;
        let examples = help.split("\nExample").nth(1).unwrap_or_default();
        assert!(
            examples.contains(&format!("sudoku-ilp {command}")),
            "{command}"
        );
        assert!(
            folder
                .path()
                .join(format!("sudoku-ilp-{command}.1"))
                .exists()
        );
        assert!(completions.contains(command));
    }
}

/// The README's `cargo install --git URL` refuses a repository in which two packages have one.
#[test]
fn the_workspace_has_one_binary() {
    let metadata = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--format-version=1"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output();
    let metadata = String::from_utf8(metadata.unwrap().stdout).unwrap();
    assert_eq!(metadata.matches(r#""kind":["bin"]"#).count(), 1);
}
