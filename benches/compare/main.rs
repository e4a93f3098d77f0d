//! Times this product and its peers in turn on the same files, and checks that they agree.
//!
//! `scripts/bench` installs the peers and runs it; `docs/performance.md` has the method.

mod library;
mod measure;
#[allow(dead_code, reason = "only the shuffle is used here")]
#[path = "../../tests/common/random.rs"]
mod random;
mod rows;
mod sets;

use std::path::PathBuf;

use clap::Parser;
use sudoku_ilp::native::Width;

use measure::Table;
use sets::Set;

/// Time sudoku-ilp beside its peers
#[derive(Parser)]
#[command(bin_name = "scripts/bench")]
struct Args {
    /// Puzzle files in any format; without any, the benchmark makes its own puzzles
    files: Vec<PathBuf>,

    /// Only the rows whose work starts with one of these, such as `validate,count`
    #[arg(long, value_name = "WORK", value_delimiter = ',')]
    only: Vec<String>,

    /// A checkout of Interactive Sudoku Solver, the peer for files of its constraint strings
    #[arg(long, value_name = "FOLDER")]
    iss: Option<PathBuf>,

    /// A further peer for classic puzzles, such as tdoku: a program that takes a file of lines, and
    /// prints `unique`, `multiple` or `unsolvable` for each
    #[arg(long, value_name = "PROGRAM")]
    peer: Option<PathBuf>,

    /// Fewer runs and fewer puzzles, and with FILES also the rows that need no file
    #[arg(long)]
    brief: bool,

    /// Force the vector width: 32 is AVX-512, 16 is AVX2, 8 is SSE or NEON
    #[arg(long, value_name = "N")]
    lanes: Option<usize>,

    /// Rename the digits of classic puzzles, swap their lines and transpose them, at random
    #[arg(long)]
    shuffle: bool,

    /// How the benchmark runs the library in a process of its own
    #[arg(long, hide = true)]
    library: Option<library::Call>,

    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let args = Args::parse();
    if let Some(call) = args.library {
        return library::time(call, &args.files[0]);
    }
    let lanes = args.lanes.unwrap_or_else(|| Width::default().lanes());
    let widths: Vec<usize> = Width::available().into_iter().map(Width::lanes).collect();
    assert!(
        widths.contains(&lanes),
        "this processor has the widths {widths:?}"
    );

    let table = Table::start(lanes, args.only, args.brief);
    let caller = PathBuf::from(std::env::var_os("SUDOKU_ILP_CALLER").unwrap_or_default());
    let sets = match args.files.as_slice() {
        [] => sets::generated(),
        files => files
            .iter()
            .map(|file| Set::read(&caller.join(file)))
            .collect(),
    };
    for set in sets {
        if set.is_classic() {
            let set = if args.shuffle { set.shuffled() } else { set };
            let peer = args.peer.as_ref().map(|peer| caller.join(peer));
            rows::classic(&table, &set, peer.as_deref());
            continue;
        }
        rows::variant_model(&table, &set);
        if let (Some(checkout), Some(lines)) = (&args.iss, set.constraint_strings()) {
            rows::against_iss(&table, &lines, &caller.join(checkout));
        } else {
            rows::variant(&table, &set);
        }
    }
    if args.files.is_empty() || args.brief {
        rows::counting(&table);
        rows::cages(&table, &Set::generate("killer", "--count 10 --killer"));
        rows::making(&table);
    }
}
