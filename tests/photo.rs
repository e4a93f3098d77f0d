//! Pictures that `print` draws, read back as they are and as a camera would spoil them.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{GrayImage, ImageEncoder, ImageFormat, Luma};
use itertools::Itertools;
use rand::prelude::*;
use serde_json::{Value, json};
use sudoku_ilp::photo::Photo;

use crate::common::{UNIQUE, run, sudoku};

const OTHER_RULES: &str = "any other rules or clues in the picture";

/// With 50 pixels to a cell.
fn printed(puzzle: &str) -> GrayImage {
    let mut command = sudoku();
    command.args([
        "print",
        "--as",
        "png",
        "--dpi",
        "127",
        "--allow-improper",
        "-o",
    ]);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grid.png");
    command.arg(&path).write_stdin(puzzle).assert().success();
    let grid = image::open(path).unwrap().into_luma8();
    let mut page = white(grid.width() + 120, grid.height() + 120);
    imageops::overlay(&mut page, &grid, 60, 60);
    page
}

fn white(width: u32, height: u32) -> GrayImage {
    GrayImage::from_pixel(width, height, Luma([255]))
}

fn saved(picture: &GrayImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(picture: &GrayImage) -> Vec<u8> {
    saved(picture, ImageFormat::Png)
}

fn generated(options: &[&str]) -> String {
    run(
        &[&["generate", "--seed", "1", "--format", "json"], options].concat(),
        "",
    )
    .out
}

/// Each puzzle that the command finds, as JSON.
fn converted(input: impl Into<Vec<u8>>) -> Vec<Value> {
    let converted = run(&["convert", "--format", "json"], input);
    assert_eq!(converted.code, 0, "{}", converted.err);
    converted.records()
}

fn refusal(input: Vec<u8>) -> String {
    let refused = run(&["solve"], input);
    assert_eq!(refused.code, 2, "{}", refused.out);
    refused.err
}

/// Askew, in perspective, on a bent page, half in shadow, out of focus and grainy.
fn photographed(page: &GrayImage, rng: &mut impl Rng) -> GrayImage {
    let (side, (sin, cos)) = (
        page.width() as f32,
        rng.random_range(-0.5..0.5_f32).sin_cos(),
    );
    let [tilt_x, tilt_y, bend] = [0.3, 0.3, 0.06].map(|most: f32| rng.random_range(-most..most));
    let seen = GrayImage::from_fn(page.width(), page.width(), |x, y| {
        let [x, y] = [x, y].map(|at| 1.3 * (at as f32 / side - 0.5));
        let depth = 1.0 + tilt_x * x + tilt_y * y;
        let (u, v) = ((cos * x - sin * y) / depth, (sin * x + cos * y) / depth);
        let ink = imageops::sample_bilinear(page, u + 0.5, v + bend * u * u + 0.5);
        let light = 0.65 + 0.2 * (20.0 * (x + y / 2.0)).tanh();
        Luma([(light * ink.map_or(90.0, |it| 40.0 + 0.8 * f32::from(it[0]))) as u8])
    });
    let mut seen = imageops::blur(&seen, rng.random_range(0.5..1.5));
    seen.iter_mut()
        .for_each(|it| *it = it.saturating_add(rng.random_range(0..8)));
    seen
}

#[test]
fn a_screenshot_is_read_without_doubt_at_each_size_and_in_dark_mode() {
    let sizes = ["4", "6", "9"].map(|size| generated(&["--size", size]));
    let wide = &converted(&*sizes[1])[0]["givens"];
    let column = |column| Vec::from_iter((0..6).map(|row| &wide[row][column]));
    let tall = json!({"size": 6, "box": [3, 2], "givens": Vec::from_iter((0..6).map(column))});
    for puzzle in sizes.into_iter().chain([tall.to_string()]) {
        let (mut picture, expected) = (printed(&puzzle), converted(puzzle));
        assert_eq!(converted(png(&picture)), expected);
        imageops::invert(&mut picture);
        assert_eq!(converted(png(&picture)), expected);
    }
}

#[test]
fn a_photograph_is_read_whichever_way_up_it_is() {
    let (rng, expected) = (&mut rand_pcg::Pcg64::seed_from_u64(1), converted(UNIQUE));
    let mut page = printed(UNIQUE);
    for round in 0..12 {
        let read = converted(saved(&photographed(&page, rng), ImageFormat::Jpeg));
        assert_eq!(read.len(), 1, "{round}");
        assert_eq!(read[0]["givens"], expected[0]["givens"], "{round}");
        assert!(read[0]["unread"].is_null(), "{round}: {}", read[0]);
        page = imageops::rotate90(&page);
    }
}

#[test]
fn a_jpeg_is_first_mirrored_as_its_exif_says() {
    let (mirrored, mut jpeg) = (imageops::flip_horizontal(&printed(UNIQUE)), Vec::new());
    // A big-endian TIFF with one entry: the orientation, which is 2.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    mirrored.write_with_encoder(encoder).unwrap();
    assert_eq!(converted(jpeg), converted(UNIQUE));
}

#[test]
fn a_clear_misprint_stays() {
    let misprinted = UNIQUE.replacen('6', "8", 1);
    let picture = png(&printed(&misprinted));
    let record = &run(&["validate", "--format", "json"], &*picture).records()[0];
    assert_eq!(record["status"], "unsolvable");
    assert_eq!(
        converted(picture)[0]["givens"],
        converted(misprinted)[0]["givens"]
    );
}

/// The 6 in r1c3 fades into an 8, with which there is no solution.
#[test]
fn a_smudged_digit_is_settled_by_the_rules_and_named() {
    let [six, eight] = [UNIQUE, &UNIQUE.replacen('6', "8", 1)].map(printed);
    let smudged = |percent: u32| {
        let mix = |a: u8, b: u8| ((100 - percent) * u32::from(a) + percent * u32::from(b)) / 100;
        let pixel = |x, y| Luma([mix(six[(x, y)][0], eight[(x, y)][0]) as u8]);
        png(&GrayImage::from_fn(six.width(), six.height(), pixel))
    };
    let is_overruled = |picture: &Vec<u8>| {
        let puzzle = Photo::new(picture)
            .unwrap()
            .puzzles()
            .next()
            .unwrap()
            .unwrap();
        let readings = puzzle.readings().nth(2).unwrap();
        let likeliest = readings.iter().max_by_key(|it| it.per_mille).unwrap();
        likeliest.digit == 8 && readings.iter().any(|it| it.digit == 6)
    };
    let picture = (30..90).step_by(3).map(smudged).find(is_overruled).unwrap();

    let record = &run(&["validate", "--format", "json"], &*picture).records()[0];
    assert_eq!(record["status"], "unique");
    assert_eq!(record["doubtful"], json!(["r1c3"]));
    let stored = converted(&*picture).remove(0).to_string();
    for input in [picture.clone(), stored.into_bytes()] {
        let validated = run(&["validate"], input).out;
        assert!(
            validated.contains("unique; check r1c3 against the picture"),
            "{validated}"
        );
    }
    let page = run(&["explain", "--format", "html"], &*picture).out;
    assert!(page.contains("Reading the picture") && !page.contains("was made with"));
    let lesson = run(&["explain"], picture).out;
    assert!(
        lesson.contains("r1c3 is 6 (") && lesson.contains("x_1_3_8"),
        "{lesson}"
    );
}

#[test]
fn pencil_marks_are_no_givens() {
    let marks = ["r1c1", "r1c2", "r2c1", "r5c5", "r9c9"];
    let marks = marks.map(|cell| json!({"cell": cell, "digits": [2, 4, 6, 9]}));
    let marked = json!({"givens": UNIQUE, "candidates": marks}).to_string();
    assert_eq!(
        converted(png(&printed(&marked)))[0]["givens"],
        converted(UNIQUE)[0]["givens"]
    );
}

#[test]
fn the_clues_of_a_variant_are_named_as_unread() {
    for (options, unread) in [
        (&["--killer"][..], "cages"),
        (&["--rule", "thermometer"], "lines or shapes"),
        (&["--rule", "arrow"], "lines or shapes"),
        (&["--rule", "diagonal"], "lines or shapes"),
        (&["--rule", "kropki"], "dots or signs"),
        (&["--rule", "xv"], "dots or signs"),
        (&["--jigsaw"], "irregular regions"),
        (&["--rule", "anti-knight"], OTHER_RULES),
    ] {
        let puzzle = generated(options);
        let read = converted(png(&printed(&puzzle))).remove(0);
        assert!(
            read["unread"].as_array().unwrap().contains(&unread.into()),
            "{read}"
        );
        assert_eq!(
            read["givens"],
            converted(puzzle)[0]["givens"],
            "{options:?}"
        );
    }
}

#[test]
fn each_grid_on_a_page_is_read_in_order_but_a_small_one_is_not() {
    let puzzles = generated(&["--count", "4"]);
    let mut page = white(1500, 1200);
    for (puzzle, (x, y)) in puzzles
        .lines()
        .zip([(0, 20), (580, 0), (0, 600), (580, 610)])
    {
        imageops::overlay(&mut page, &printed(puzzle), x, y);
    }
    let small = imageops::resize(&printed(UNIQUE), 300, 300, FilterType::Triangle);
    imageops::overlay(&mut page, &small, 1180, 100);
    let (read, givens) = (converted(png(&page)), |it: &Value| it["givens"].clone());
    assert_eq!(
        read.iter().map(givens).collect_vec(),
        converted(puzzles).iter().map(givens).collect_vec()
    );
    assert_eq!(read[1]["title"], "grid 2 of the 4 largest");

    let mut page = white(900, 420);
    imageops::overlay(&mut page, &printed(UNIQUE), 0, 0);
    imageops::overlay(&mut page, &small, 580, 50);
    assert_eq!(converted(png(&page))[0]["title"], "the largest whole grid");
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let (page, rng) = (printed(UNIQUE), &mut rand_pcg::Pcg64::seed_from_u64(1));
    let cropped = |width, height| imageops::crop_imm(&page, 0, 0, width, height).to_image();
    let mut huge = saved(&white(8, 8), ImageFormat::Jpeg);
    let frame = huge.windows(2).position(|it| it == b"\xff\xc0").unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x3e, 0x80, 0x3e, 0x80]);
    let squared = |rows: u32, columns: u32| {
        let line = |x, y| Luma([if x % 20 * (y % 20) == 0 { 0 } else { 255 }]);
        let grid = GrayImage::from_fn(20 * columns + 1, 20 * rows + 1, line);
        let mut page = white(grid.width() + 60, grid.height() + 60);
        imageops::overlay(&mut page, &grid, 30, 30);
        png(&page)
    };
    for (picture, cause) in [
        (png(&white(1, 1)), "no grid"),
        (
            png(&GrayImage::from_fn(900, 900, |x, y| {
                Luma([if x % 14 * (y % 14) == 0 { 0 } else { 255 }])
            })),
            "grid",
        ),
        (
            png(&GrayImage::from_fn(400, 300, |_, _| Luma([rng.random()]))),
            "no grid",
        ),
        (png(&cropped(page.width(), 420)), "a grid of 7×9 cells"),
        (
            png(&printed(&generated(&["--size", "12"]))),
            "a grid of 12×12 cells",
        ),
        (squared(25, 25), "a grid of 25×25 cells"),
        (squared(36, 36), "a grid of more than 25 rows or columns"),
        (squared(10, 30), "a grid of more than 25 rows or columns"),
        (png(&printed(r#"{"size": 9}"#)), "has no digits"),
        (png(&page)[..2000].to_vec(), "cut short"),
        (huge, "16000×16000 pixels, which is over the limit"),
    ] {
        let refusal = refusal(picture);
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
    // Part of a larger board is never taken for a puzzle of its own.
    refusal(png(&cropped(375, 375)));
    for layout in ["samurai", "twodoku"] {
        refusal(png(&printed(&generated(&["--layout", layout]))));
    }
}

#[test]
fn no_blur_gives_a_wrong_digit_that_is_not_named() {
    let (page, expected) = (
        printed(UNIQUE),
        UNIQUE.parse::<sudoku_ilp::Puzzle>().unwrap(),
    );
    let read = |sigma: u8| {
        let photo = Photo::new(&png(&imageops::blur(&page, sigma.into()))).ok()?;
        photo.puzzles().next()?.ok()
    };
    let puzzles = (1..=9).filter_map(read).collect_vec();
    assert!((3..9).contains(&puzzles.len()), "{}", puzzles.len());
    for puzzle in puzzles {
        let is_wrong = |cell: &_| puzzle.givens()[*cell] != expected.givens()[*cell];
        let mut wrong = expected.geometry().cells().filter(is_wrong);
        assert!(wrong.all(|cell| puzzle.doubtful().contains(&cell)));
    }
}

#[test]
fn a_damaged_file_is_read_or_refused() {
    let (page, rng) = (
        printed(&generated(&["--size", "4"])),
        &mut rand_pcg::Pcg64::seed_from_u64(1),
    );
    let mut refused = 0;
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        for _ in 0..40 {
            let mut bytes = saved(&page, format);
            *bytes[..].choose_mut(rng).unwrap() = rng.random();
            let puzzles =
                Photo::new(&bytes).and_then(|it| it.puzzles().collect::<Result<Vec<_>, _>>());
            refused += usize::from(puzzles.is_err());
        }
    }
    assert!((1..80).contains(&refused), "{refused}");
}
