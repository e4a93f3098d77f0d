//! Runs HiGHS on a large grid in a process of its own.
//!
//! In presolve and in the LPs of a MIP, HiGHS does not look at its budget, and on a 25×25 that
//! lasts minutes. A command just exits, but a server would stay busy with work that was cancelled.
//! So the server starts this program again as a worker, which can exit.
//!
//! The worker reads one [`Order`] from standard input, and writes a [`Message`] a line. The end of
//! its input cancels it, so it also ends with the server.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sudoku_ilp::{Budget, Puzzle};

use super::call::{Answer, Call};
use super::refusal::Refusal;

/// Up to this size HiGHS stops within moments by itself.
const LARGEST_IN_THE_SERVER: usize = 9;

const REPORT_EVERY: Duration = Duration::from_millis(25);

/// The time that stopped work gets to say what it knows.
const GRACE: Duration = Duration::from_millis(300);

/// The routes that use HiGHS.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Task {
    Solve,
    Point,
    Lesson,
    Grade,
}

pub type Outcome = Result<Value, Refusal>;

#[derive(Serialize, Deserialize)]
struct Order {
    task: Task,
    request: Value,
    time: Option<Duration>,
}

#[derive(Serialize, Deserialize)]
enum Message {
    Solutions(u64),
    Done(Result<Value, String>),
}

/// The program that is serving, and the only place that knows how to start it again.
pub struct Program {
    file: OsString,
    arguments: Vec<OsString>,
}

impl Program {
    /// The program that `launcher` starts, or this process's own if that is empty.
    ///
    /// An upgrade may replace the program's file while it serves. Linux can still start the
    /// running version. Elsewhere the path is taken now, before the file can be renamed.
    pub fn running(launcher: Vec<OsString>) -> io::Result<Self> {
        let mut words = launcher.into_iter();
        let file = match words.next() {
            Some(file) => file,
            None if cfg!(target_os = "linux") => "/proc/self/exe".into(),
            None => std::env::current_exe()?.into(),
        };
        let arguments = words.collect();
        Ok(Self { file, arguments })
    }

    fn start_worker(&self) -> io::Result<Child> {
        let mut command = Command::new(&self.file);
        command.args(&self.arguments);
        let command = command.args(["serve", "--worker"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
    }
}

pub fn is_needed(puzzle: &Puzzle) -> bool {
    puzzle.geometry().cell_count() > LARGEST_IN_THE_SERVER.pow(2)
}

/// Has a worker answer `call`. When this returns, the worker is gone.
pub fn delegate<T: DeserializeOwned>(task: Task, call: &Call) -> Answer<T> {
    let order = Order {
        task,
        request: call.json_with_file()?,
        time: call.budget.remaining(),
    };
    let failed = |error| Refusal::unmet(format!("the process for HiGHS failed: {error}"));
    let mut worker = call.app.program.start_worker().map_err(failed)?;
    let outcome = supervise(&mut worker, &order, &call.budget);
    let _ = worker.kill();
    let _ = worker.wait();
    let answer = outcome.map_err(failed)?.map_err(Refusal::unmet)?;
    Ok(serde_json::from_value(answer)?)
}

fn supervise(
    worker: &mut Child,
    order: &Order,
    budget: &Budget,
) -> io::Result<Result<Value, String>> {
    let mut input = worker.stdin.take();
    let line = format!("{}\n", serde_json::to_string(order)?);
    input
        .as_mut()
        .expect("it is piped")
        .write_all(line.as_bytes())?;
    for line in BufReader::new(worker.stdout.take().expect("it is piped")).lines() {
        match serde_json::from_str(&line?)? {
            Message::Solutions(found) => budget.report_solutions(found - budget.progress()),
            Message::Done(outcome) => return Ok(outcome),
        }
        input.take_if(|_| budget.is_cancelled());
    }
    Err(io::Error::other(
        "it ended without an answer, perhaps for want of memory",
    ))
}

/// The worker's side. The caller must then exit, which ends whatever HiGHS is still doing.
pub fn run_worker(perform: fn(Task, Value, &Budget) -> Outcome) -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let order: Order = serde_json::from_str(&line)?;
    let budget = Budget::default().within(order.time);
    let (switch, its_budget) = (budget.clone(), budget.clone());
    std::thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        switch.cancel();
    });
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || drop(sender.send(perform(order.task, order.request, &its_budget))));

    let send = |message: Message| writeln!(io::stdout(), "{}", serde_json::to_string(&message)?);
    let mut last_allowed = Instant::now();
    let outcome = loop {
        match (receiver.recv_timeout(REPORT_EVERY), budget.check()) {
            (Ok(outcome), _) => break outcome.map_err(|refusal| refusal.message),
            (Err(RecvTimeoutError::Disconnected), _) => break Err("a bug: a panic".into()),
            (_, Err(stop)) if last_allowed.elapsed() > GRACE => break Err(stop.to_string()),
            (_, Err(_)) => {}
            (_, Ok(())) => last_allowed = Instant::now(),
        }
        send(Message::Solutions(budget.progress()))?;
    };
    send(Message::Done(outcome))
}
