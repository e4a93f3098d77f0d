//! The `sudoku-ilp` command.

use std::io::Write;

fn main() {
    let code = sudoku_ilp::cli::run(std::env::args_os(), Vec::new()).into();
    let _ = std::io::stdout().flush();
    // The usual exit would first free thousands of HiGHS's constants, one by one.
    #[cfg(unix)]
    signal_hook::low_level::exit(code);
    #[cfg(not(unix))]
    std::process::exit(code);
}
