//! `serve` over plain HTTP: its routes, its limits, and whom it answers.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::common::{SOLUTION, UNIQUE, grid, run};
use itertools::Itertools;
use serde_json::{Value, json};
use strum::VariantArray;
use sudoku_ilp::Cell;
use sudoku_ilp::ilp::files::ExportFormat;

/// The binary, serving on a free port until it is dropped.
struct Server {
    process: Child,
    address: String,
}

struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl Server {
    fn start(args: &[&str]) -> Self {
        Self::start_from(env!("CARGO_BIN_EXE_sudoku-ilp").as_ref(), args)
    }

    fn start_from(program: &Path, args: &[&str]) -> Self {
        let mut process = Command::new(program)
            .args(["serve", "--port", "0", "--no-open"])
            .args(args)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let url = lines.next().unwrap().unwrap();
        let address = url
            .trim_start_matches("http://")
            .trim_end_matches('/')
            .to_owned();
        let server = Self { process, address };
        assert!(url.starts_with("http://127.0.0.1:"), "{url}");
        server
    }

    /// Sends a request, with exactly these headers, and does not wait for the reply.
    fn send_raw(&self, line: &str, headers: &str, body: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        let head = format!("{line} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n");
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        stream
    }

    fn send(&self, line: &str, body: &[u8]) -> TcpStream {
        let headers = format!(
            "Host: {}\r\nContent-Length: {}\r\n",
            self.address,
            body.len()
        );
        self.send_raw(line, &headers, body)
    }

    fn get(&self, path: &str) -> Reply {
        Reply::from(self.send(&format!("GET {path}"), b""))
    }

    fn post(&self, route: &str, body: Value) -> Reply {
        Reply::from(self.send(&format!("POST /api/{route}"), body.to_string().as_bytes()))
    }

    fn ask(&self, route: &str, body: Value) -> Value {
        self.post(route, body).json()
    }

    /// Starts to count the solutions of the empty grid, which never ends.
    fn count_for_ever(&self, job: &str) -> TcpStream {
        let body = json!({ "puzzle": { "size": 9 }, "ask": { "count": { "limit": null } } });
        self.send(
            &format!("POST /api/solve?job={job}"),
            body.to_string().as_bytes(),
        )
    }

    /// Asks until they are `ready`. The deadline only keeps a failure from lasting for ever.
    fn wait_for_jobs(&self, ready: impl Fn(&[Value]) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        loop {
            let jobs = self.get("/api/jobs").json();
            if ready(jobs.as_array().unwrap()) {
                return;
            }
            assert!(Instant::now() < deadline, "the jobs are still {jobs}");
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl From<TcpStream> for Reply {
    fn from(mut stream: TcpStream) -> Self {
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Self {
            status: head["HTTP/1.1 ".len()..][..3].parse().unwrap(),
            head: head.into(),
            body: body.into(),
        }
    }
}

impl Reply {
    fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    fn policy(&self) -> &str {
        let mut lines = self.head.lines();
        lines
            .find_map(|line| line.strip_prefix("content-security-policy: "))
            .unwrap()
    }

    #[track_caller]
    fn assert_refused(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        let refusal: Value = serde_json::from_str(&self.body).unwrap();
        assert!(
            refusal["error"].as_str().unwrap().contains(words),
            "{refusal}"
        );
    }
}

#[test]
fn the_page_comes_under_a_strict_policy_and_no_path_reaches_the_disk() {
    let server = Server::start(&[]);
    let page = server.get("/");
    assert!(page.body.contains("<title>Sudoku ILP</title>"));
    assert!(
        page.policy()
            .starts_with("default-src 'none'; script-src 'self';")
    );
    assert!(!page.policy().contains("unsafe"));
    assert!(
        server
            .get("/script/main.js")
            .head
            .contains("text/javascript")
    );
    for path in [
        "/Cargo.toml",
        "/../Cargo.toml",
        "/script/../../mod.rs",
        "/pages/0",
    ] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let server = Server::start(&[]);
    let own = &server.address;
    let ask = |headers: &str| Reply::from(server.send_raw("POST /api/examples", headers, b""));
    for host in [
        "example.com",
        "127.0.0.1.example.com",
        "localhost:80@example.com",
        "",
    ] {
        ask(&format!("Host: {host}\r\n")).assert_refused(403, "only as 127.0.0.1");
    }
    for origin in [
        "http://example.com",
        "null",
        "http://127.0.0.1:1",
        &format!("https://{own}"),
    ] {
        ask(&format!("Host: {own}\r\nOrigin: {origin}\r\n")).assert_refused(403, "its own page");
    }
    for host in [own, "localhost:9000"] {
        assert_eq!(
            ask(&format!("Host: {host}\r\nOrigin: http://{host}\r\n")).status,
            200
        );
    }
}

#[test]
fn a_busy_port_gets_advice() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let refused = run(&["serve", "--no-open", "--port", &port], "");
    assert_eq!((refused.code, refused.out.as_str()), (2, ""));
    assert!(refused.err.contains(&format!("port {port} is in use")));
    assert!(refused.err.contains("--port 0"));
}

#[test]
fn bad_and_oversized_requests_are_refused_by_name() {
    let server = Server::start(&[]);
    let headers = format!(
        "Host: {}\r\nContent-Length: {}\r\n",
        server.address,
        (16 << 20) + 1
    );
    Reply::from(server.send_raw("POST /api/read", &headers, b"")).assert_refused(413, "16 MiB");
    let status = |puzzle: Value| server.post("status", json!({ "puzzle": puzzle }));
    status(json!({ "size": 9, "title": "x".repeat(1 << 20) })).assert_refused(413, "1 MiB");
    status(json!({ "size": 101 })).assert_refused(400, "101");
    status(json!({ "size": 9, "rules": ["thermo"] })).assert_refused(400, "thermo");
    Reply::from(server.send("POST /api/status", b"\xff{")).assert_refused(400, "expected value");
    let zeroth = json!({ "puzzle": UNIQUE, "ask": { "solve": { "nth": 0 } } });
    server.post("solve", zeroth).assert_refused(400, "nonzero");
    let options = json!({ "formulation": "big-m" });
    let huge = json!({ "puzzle": { "size": 100 }, "options": options, "cell": "r1c1" });
    server
        .post("model", huge)
        .assert_refused(422, "up to 25×25");
    let blank = json!({ "puzzle": { "size": 4 } });
    server
        .post("rate", blank)
        .assert_refused(422, "more than one solution");
}

#[test]
fn a_malformed_body_is_not_called_too_large() {
    let server = Server::start(&[]);
    let headers = format!("Host: {}\r\nTransfer-Encoding: chunked\r\n", server.address);
    let reply = Reply::from(server.send_raw("POST /api/read", &headers, b"no chunk\r\n"));
    reply.assert_refused(400, "cut off or malformed");
    let past_the_limit = (16 << 20) + 1;
    let body = format!("{past_the_limit:x}\r\n{}", ".".repeat(past_the_limit));
    let reply = Reply::from(server.send_raw("POST /api/read", &headers, body.as_bytes()));
    reply.assert_refused(413, "16 MiB");
}

#[test]
fn a_connection_that_stops_within_its_headers_is_closed() {
    let server = Server::start(&[]);
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream
        .set_read_timeout(Some(Duration::from_secs(60)))
        .unwrap();
    stream.write_all(b"GET / HTTP/1.1\r\nHos").unwrap();
    stream
        .read_to_end(&mut Vec::new())
        .expect("the server hangs up");
}

#[test]
#[cfg(target_os = "linux")]
fn workers_still_start_after_the_program_is_replaced() {
    // A link in place of a copy, which could not be run while another test's child holds it open.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join("sudoku-ilp");
    std::fs::hard_link(env!("CARGO_BIN_EXE_sudoku-ilp"), &program).unwrap();
    let server = Server::start_from(&program, &[]);
    std::fs::remove_file(&program).unwrap();
    std::fs::write(&program, "another version").unwrap();
    let point = server.ask("point", json!({ "puzzle": { "size": 10 }, "relax": true }));
    assert_eq!(point["grid"].as_array().unwrap().len(), 10);
}

#[test]
fn a_burst_past_the_limit_is_refused_and_the_server_carries_on() {
    let server = Server::start(&[]);
    let running: Vec<_> = (0..4).map(|_| server.count_for_ever("")).collect();
    server.wait_for_jobs(|jobs| jobs.len() == 4);
    let burst: Vec<_> = (0..40).map(|_| server.count_for_ever("")).collect();
    for stream in burst {
        Reply::from(stream).assert_refused(429, "4 solves are running");
    }
    let clash = json!({ "puzzle": "11.. .... .... ....".replace(' ', "") });
    assert_eq!(
        server.ask("status", clash)["clashes"]["cells"],
        json!(["r1c1", "r1c2"])
    );

    // A job leaves the list only when its thread is done.
    drop(running);
    server.wait_for_jobs(<[Value]>::is_empty);
    assert_eq!(
        server.ask("settle", json!({ "puzzle": UNIQUE }))["finding"]["status"],
        "unique"
    );
}

#[test]
fn a_stopped_count_says_how_far_it_came() {
    let server = Server::start(&[]);
    let counting = server.count_for_ever("mine");
    server.wait_for_jobs(|jobs| jobs.iter().any(|job| job["solutions"].as_u64() > Some(1)));
    let stop = |job| Reply::from(server.send(&format!("DELETE /api/jobs/{job}"), b"")).json();
    assert_eq!((stop("other"), stop("mine")), (json!(false), json!(true)));
    let finding = &Reply::from(counting).json()["finding"];
    assert_eq!(
        (&finding["status"], &finding["exact"]),
        (&json!("multiple"), &json!(false))
    );
    assert_eq!(finding["stopped"], "the search was interrupted");
}

#[test]
fn highs_on_a_large_grid_answers_from_a_worker() {
    let server = Server::start(&[]);
    let made = server.ask("generate", json!({ "size": 10, "difficulty": "easy" }));
    let puzzle = &made["puzzle"];
    let solve = |engine| {
        server.ask(
            "solve",
            json!({ "puzzle": puzzle, "ask": { "solve": { "engine": engine } } }),
        )
    };
    let (alone, both) = (solve("native"), solve("both"));
    assert_eq!(both["solution"], alone["solution"]);
    assert!(
        both["run"]["agreement"]
            .as_str()
            .unwrap()
            .contains("agree on the solution")
    );
    assert_eq!(
        server.ask("point", json!({ "puzzle": puzzle }))["grid"],
        alone["solution"]
    );
    let lesson = server.ask("lesson", json!({ "puzzle": puzzle }));
    assert!(
        server
            .get(lesson["url"].as_str().unwrap())
            .body
            .starts_with("<!DOCTYPE html>")
    );
    let model = server
        .post("export", json!({ "puzzle": puzzle, "format": "lp" }))
        .body;
    let graded = server.ask(
        "grade",
        json!({ "puzzle": puzzle, "name": "own.lp", "model": model }),
    );
    assert_eq!(graded["status"], "correct");
    assert!(
        server
            .get(graded["url"].as_str().unwrap())
            .body
            .contains("own.lp")
    );
    let huge = json!({ "puzzle": { "size": 26 }, "options": { "formulation": "big-m" } });
    server
        .post("point", huge)
        .assert_refused(422, "up to 25×25");
}

#[test]
fn a_counterexample_has_its_shares_in_their_own_cells_on_a_board_with_gaps() {
    let server = Server::start(&[]);
    let puzzle = json!({ "size": 4, "grids": ["r1c1", "r3c3"] });
    let exported = server.post("export", json!({ "puzzle": puzzle, "format": "lp" }));
    let (relaxed, _) = exported.body.split_once("\nBinar").unwrap();
    let model = format!("{relaxed}\nEnd\n");
    let body = json!({ "puzzle": puzzle, "name": "relaxed.lp", "model": model });
    let example = &server.ask("grade", body)["counterexamples"][0];
    let weights = example["weights"].as_array().unwrap();
    let shared = weights.iter().positions(|shares| *shares != json!([]));
    let shared = shared.map(|place| Cell::new(place / 6, place % 6));
    assert_eq!(json!(shared.collect_vec()), example["marked"]);
    assert!(weights.len() == 36 && example["marked"] != json!([]));
}

/// HiGHS looks at no budget for minutes on this model.
#[test]
#[cfg(target_os = "linux")]
fn cancelled_work_leaves_neither_a_process_nor_a_busy_thread() {
    let server = Server::start(&[]);
    let pid = server.process.id();
    // Whether `part` stands in the state of any process or thread in `folder`.
    let any_in = |folder: &str, part: &str| {
        let entries = std::fs::read_dir(folder).unwrap().flatten();
        let mut states = entries.flat_map(|one| std::fs::read_to_string(one.path().join("status")));
        states.any(|state| state.contains(part))
    };
    let has_worker = || any_in("/proc", &format!("PPid:\t{pid}\n"));
    let is_busy = || any_in(&format!("/proc/{pid}/task"), "State:\tR");
    let solving = server.send("POST /api/point", br#"{"puzzle": {"size": 25}}"#);
    server.wait_for_jobs(|_| has_worker());
    drop(solving);
    server.wait_for_jobs(|jobs| jobs.is_empty() && !is_busy());
    assert!(!has_worker());
}

#[test]
fn the_time_limit_ends_a_count() {
    let server = Server::start(&["--time-limit", "1"]);
    let finding = &Reply::from(server.count_for_ever("")).json()["finding"];
    assert_eq!(finding["exact"], false);
    assert_eq!(finding["stopped"], "the time limit ended the search");
}

#[test]
fn every_engine_solves_and_counts() {
    let server = Server::start(&[]);
    for engine in ["both", "ilp", "native", "tree"] {
        let solved = server.ask(
            "solve",
            json!({ "puzzle": UNIQUE, "ask": { "solve": { "engine": engine } } }),
        );
        assert_eq!(solved["solution"], json!(grid(SOLUTION)), "{engine}");
        let run = &solved["run"];
        assert_eq!(run["agreement"].is_string(), engine == "both");
        assert_eq!(run["ilpSeconds"].is_null(), engine == "native");
        assert_eq!(
            run["nativeSeconds"].is_null(),
            matches!(engine, "ilp" | "tree")
        );
        let few = json!({ "puzzle": "12343412........", "ask": { "count": { "engine": engine } } });
        let finding = &server.ask("solve", few)["finding"];
        assert_eq!(
            (&finding["count"], &finding["exact"]),
            (&json!(4), &json!(true))
        );
    }
}

#[test]
fn a_count_has_the_limit_of_the_command() {
    let body = json!({ "puzzle": { "size": 9 }, "ask": { "count": {} } });
    assert_eq!(
        Server::start(&[]).ask("solve", body)["finding"]["count"],
        10_000
    );
}

#[test]
fn a_remedy_names_a_field_and_no_flag() {
    let server = Server::start(&[]);
    (server.post("generate", json!({ "size": 5 }))).assert_refused(422, "no boxes; add jigsaw");
    let text = format!("ABCD{}", ".".repeat(252));
    let read = |query: &str| {
        let reply = Reply::from(server.send(&format!("POST /api/read{query}"), text.as_bytes()));
        reply.json()["cards"][0].take()
    };
    assert!(
        read("")["about"]
            .as_str()
            .unwrap()
            .ends_with("alphabet: letters")
    );
    let settled = read("?reading=%7B%22alphabet%22:%22letters%22%7D");
    assert_eq!(settled["editable"]["symbols"][0], "A");
}

#[test]
fn a_file_is_read_a_page_at_a_time() {
    let server = Server::start(&[]);
    let line = format!("{UNIQUE}\r\n");
    let file = format!(
        "\u{feff}{}{}\r\n{}",
        line.repeat(21),
        &UNIQUE[1..],
        line.repeat(78)
    );
    let page = Reply::from(server.send("POST /api/read?from=20", file.as_bytes())).json();
    let cards = page["cards"].as_array().unwrap();
    assert_eq!((&page["total"], cards.len()), (&json!(100), 12));
    assert_eq!(
        cards[0]["editable"]["puzzle"]["givens"],
        json!(grid(UNIQUE))
    );
    assert!(cards[1]["editable"].is_null());
    assert!(cards[1]["about"].as_str().unwrap().starts_with("line 22: "));
}

#[test]
fn the_page_gets_only_a_part_of_a_large_model() {
    let server = Server::start(&[]);
    let reply = server.post(
        "model",
        json!({ "puzzle": { "size": 100 }, "cell": "r100c99" }),
    );
    assert!(reply.body.len() < 300_000, "{} bytes", reply.body.len());
    let model = reply.json();
    assert_eq!(
        (&model["size"]["variables"], &model["rowCount"]),
        (&json!(1_000_000), &json!(301))
    );
    let equation = model["rows"][0]["equation"].as_str().unwrap();
    assert!(
        equation.ends_with("x_100_99_31 + ... + x_100_99_100 = 1"),
        "{equation}"
    );
}

#[test]
fn model_files_are_those_of_the_command_line() {
    let server = Server::start(&[]);
    let catalog = server.ask("catalog", json!({}));
    let formats = catalog["modelFormats"].as_array().unwrap();
    assert_eq!(formats.len(), ExportFormat::VARIANTS.len());
    for format in ExportFormat::VARIANTS
        .iter()
        .filter(|format| format.is_text())
    {
        let format: &str = format.into();
        // The puzzle has no cages, as after an edit that took them away.
        let options = json!({ "without": ["block", "cage"], "givens": "bounds" });
        let request =
            json!({ "puzzle": UNIQUE, "format": format, "options": options, "relax": true });
        let mut args = vec!["export", UNIQUE, "--as", format, "--relax"];
        args.extend(["--without", "block", "--givens", "bounds"]);
        assert_eq!(server.post("export", request).body, run(&args, "").out);
    }
}

#[test]
fn every_form_of_print_that_the_page_offers_is_a_file_of_that_type() {
    let server = Server::start(&[]);
    let starts: [(&str, &[u8]); 5] = [
        ("pdf", b"%PDF-"),
        ("html", b"<!DOCTYPE html>"),
        ("rtf", b"{\\rtf1"),
        ("svg", b"<"),
        ("png", b"\x89PNG"),
    ];
    let offered = server.ask("catalog", json!({}))["printFormats"].take();
    for (offer, (format, start)) in offered.as_array().unwrap().iter().zip_eq(starts) {
        assert_eq!(offer["name"], format);
        let request =
            json!({ "puzzle": UNIQUE, "format": format, "paper": "6x9in", "solutions": true });
        let mut reply = Vec::new();
        let mut stream = server.send("POST /api/print-file", request.to_string().as_bytes());
        stream.read_to_end(&mut reply).unwrap();
        let body = reply.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4;
        assert!(reply[body..].starts_with(start), "{format}");
    }
    let postage_stamp = json!({ "puzzle": UNIQUE, "paper": "1x1in" });
    server
        .post("print", postage_stamp)
        .assert_refused(400, "2in to 200in");
}

#[test]
fn model_options_that_are_unknown_or_at_odds_are_refused() {
    let server = Server::start(&[]);
    let export = |options| server.post("export", json!({ "puzzle": UNIQUE, "options": options }));
    export(json!({ "withot": ["block"] })).assert_refused(400, "withot");
    export(json!({ "objective": "sum", "maximize": "r1c1" })).assert_refused(422, "give one of");
}

#[test]
fn the_page_prints_only_what_the_command_prints() {
    let server = Server::start(&[]);
    let several = ".".repeat(16);
    for route in ["print", "print-file"] {
        let reply = server.post(route, json!({ "puzzle": several }));
        reply.assert_refused(422, "is not unique");
        reply.assert_refused(422, "use allow improper");
    }
    let allowed = json!({ "puzzle": several, "allow_improper": true });
    let printed = run(&["print", &several, "--allow-improper"], "");
    assert_eq!(server.post("print-file", allowed).body, printed.out);
}

#[test]
fn lessons_and_printed_pages_run_no_script_and_keep_a_title_as_text() {
    let server = Server::start(&[]);
    let puzzle = json!({ "title": "<script>alert(1)</script>", "givens": grid(UNIQUE) });
    let shelve = |route| server.ask(route, json!({ "puzzle": puzzle }))["url"].clone();
    let urls = ["lesson", "print"].map(shelve);
    for url in &urls {
        let page = server.get(url.as_str().unwrap());
        assert!(
            page.policy().starts_with("default-src 'none';") && !page.policy().contains("script")
        );
        assert!(page.body.contains("&lt;script&gt;alert(1)") && !page.body.contains("<script"));
    }
    let _a_class_more = ["print"; 80].map(shelve);
    assert_eq!(
        urls.map(|url| server.get(url.as_str().unwrap()).status),
        [200, 200]
    );
}
