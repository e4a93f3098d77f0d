//! Whose name, or which title, a file has.

use std::collections::HashMap;

use deunicode::deunicode_char;
use itertools::{Itertools, chain};
use unicode_normalization::UnicodeNormalization;

use crate::formats::Student;
use crate::puzzle::joined;

/// More than a name has. It bounds the work on a long text.
const MOST_WORDS: usize = 16;

/// People or titles, each known by its place.
#[derive(Default)]
pub struct Directory {
    names: Vec<String>,
    /// What messages call each.
    titles: Vec<String>,
    /// By the [`plain`] form of a name that starts at any of its words.
    by_name: HashMap<String, Vec<usize>>,
    by_id: HashMap<String, Vec<usize>>,
    by_download_id: HashMap<String, usize>,
}

/// Why a file belongs to no single student or title.
#[derive(Clone, Debug, Default)]
pub struct Doubt {
    /// Those whose it may be. There are none if its name fits nobody.
    pub candidates: Vec<usize>,
}

/// Those whom one name in a file's path may mean.
#[derive(Default)]
struct Fit {
    candidates: Vec<usize>,
    /// Whether the name and the number after it disagree, so that even one candidate is in doubt.
    is_disputed: bool,
}

/// A name at the start of a file's name, and what follows it.
struct Label<'a> {
    name: &'a str,
    rest: &'a str,
}

impl Directory {
    pub fn of_titles<'a>(titles: impl Iterator<Item = &'a str>) -> Self {
        let mut directory = Self::default();
        titles.for_each(|title| directory.add(title, title));
        directory
    }

    pub fn of_students(students: &[Student]) -> Self {
        let mut directory = Self::default();
        for (place, student) in students.iter().enumerate() {
            directory.add(&student.name, &student.title);
            let ids = chain(&student.ids, &student.download_id);
            let ids = ids.flat_map(|id| [id, id.split('@').next().unwrap_or(id)]);
            index(&mut directory.by_id, ids.map(plain_id), place);
            let download_id = student.download_id.iter().map(|id| (id.clone(), place));
            directory.by_download_id.extend(download_id);
        }
        directory
    }

    fn add(&mut self, name: &str, title: &str) {
        // Canvas puts the surname first, and nothing says how many words that has.
        let spaces = name
            .rmatch_indices(|c: char| c.is_whitespace() || c == ',')
            .take(MOST_WORDS);
        let turned = spaces.map(|(at, _)| plain(&name[at..]) + &plain(&name[..at]));
        index(
            &mut self.by_name,
            chain([plain(name)], turned),
            self.names.len(),
        );
        self.names.push(name.nfc().collect());
        self.titles.push(title.into());
    }

    /// The titles at these places: `"Ada" or "Ben"`.
    pub fn any_of(&self, places: &[usize]) -> String {
        joined(
            places.iter().map(|&at| format!("{:?}", self.titles[at])),
            "or",
        )
    }

    /// The one entry that `path`, a file's folders and then its stem, is named after.
    pub fn find(&self, path: &[String]) -> Result<usize, Doubt> {
        // What follows Moodle's own part was named by the student, or by the friend who wrote it.
        let by_moodle = path.iter().find_map(|step| {
            let end = step.find(Label::MOODLE)? + Label::MOODLE.len();
            Some(vec![&step[..end]])
        });
        let steps = by_moodle.unwrap_or_else(|| path.iter().map(String::as_str).collect());
        let fits = steps
            .into_iter()
            .map(|step| self.in_step(step))
            .collect_vec();
        let candidates = fits.iter().flat_map(|fit| &fit.candidates).copied();
        let candidates = candidates.sorted().dedup().collect_vec();
        match candidates[..] {
            [one] if !fits.iter().any(|fit| fit.is_disputed) => Ok(one),
            _ => Err(Doubt { candidates }),
        }
    }

    /// The fit of the longest name at the start of `step` that fits anyone.
    fn in_step(&self, step: &str) -> Fit {
        let step = String::from_iter(step.nfc());
        let ends = step.match_indices(|c: char| !c.is_alphanumeric());
        let ends = ends.take(MOST_WORDS).map(|(at, _)| at).collect_vec();
        let labels = chain([step.len()], ends.into_iter().rev()).map(|at| Label {
            name: &step[..at],
            rest: step[at..].trim_start_matches("_LATE"),
        });
        let mut fits = labels.map(|label| self.fit(&label));
        fits.find(|fit| !fit.candidates.is_empty())
            .unwrap_or_default()
    }

    fn fit(&self, label: &Label) -> Fit {
        if (label.is_moodle() || label.is_canvas()) && !self.by_download_id.is_empty() {
            self.by_name_and_download_id(label)
        } else if label.is_moodle() {
            // Moodle's number is none of the roster's other IDs, and would equal one only by chance.
            Fit::of(self.most_exactly_named(label))
        } else if label.is_canvas() {
            self.as_canvas_names_it(label)
        } else {
            self.as_a_person_names_it(label)
        }
    }

    /// The roster has the download's own numbers, so the number must fit. The name may have changed.
    fn by_name_and_download_id(&self, label: &Label) -> Fit {
        let numbered = Vec::from_iter(self.by_download_id.get(label.next_word()).copied());
        match self.named(label) {
            [] => Fit::of(numbered),
            named => Fit::of_both(named, &numbered),
        }
    }

    /// Canvas's number may be any ID of the roster, or none of them. It writes Wei Li as `liwei`,
    /// so the order of the words decides nothing.
    fn as_canvas_names_it(&self, label: &Label) -> Fit {
        let (named, numbered) = (self.named(label), self.numbered(label));
        match named.is_empty() || numbered.is_empty() {
            true => Fit::of(named.into()),
            false => Fit::of_both(named, &numbered),
        }
    }

    /// A name and its ID, or either alone. A number may follow, but no other word, since that could
    /// be the rest of somebody else's name.
    fn as_a_person_names_it(&self, label: &Label) -> Fit {
        let (named, numbered) = (self.named(label), self.numbered(label));
        let both = Fit::of_both(named, &numbered);
        if !both.is_disputed {
            both
        } else if label.next_word().starts_with(|c: char| !c.is_ascii_digit()) {
            Fit::default()
        } else if named.is_empty() {
            match is_small_number(&plain_id(label.name)) {
                true => Fit::default(),
                false => Fit::of(self.with_id(label.name).into()),
            }
        } else if numbered.is_empty() || is_small_number(label.next_word()) {
            Fit::of(self.most_exactly_named(label))
        } else {
            both
        }
    }

    fn named(&self, label: &Label) -> &[usize] {
        look_up(&self.by_name, &plain(label.name))
    }

    /// By preference those with the label's very spelling, and then with its order of words.
    fn most_exactly_named(&self, label: &Label) -> Vec<usize> {
        self.named(label).iter().copied().max_set_by_key(|&at| {
            let name = &self.names[at];
            let is_in_order = !name.contains(',') && plain(name) == plain(label.name);
            (name == label.name, is_in_order)
        })
    }

    /// Those whose ID follows the label's name.
    fn numbered(&self, label: &Label) -> Vec<usize> {
        [self.with_id(label.next_word()), self.with_id(label.rest)].concat()
    }

    fn with_id(&self, id: &str) -> &[usize] {
        look_up(&self.by_id, &plain_id(id))
    }
}

impl Fit {
    fn of(candidates: Vec<usize>) -> Self {
        Self {
            candidates,
            is_disputed: false,
        }
    }

    /// Those who have both the name and the number. If nobody has, all who have either are in doubt.
    fn of_both(named: &[usize], numbered: &[usize]) -> Self {
        match Vec::from_iter(named.iter().copied().filter(|one| numbered.contains(one))) {
            both if both.is_empty() => Self {
                candidates: [named, numbered].concat(),
                is_disputed: true,
            },
            both => Self::of(both),
        }
    }
}

impl Label<'_> {
    const MOODLE: &'static str = "_assignsubmission";

    fn words(&self) -> impl Iterator<Item = &str> {
        let words = self.rest.split(|c: char| !c.is_alphanumeric());
        words.filter(|word| !word.is_empty())
    }

    fn next_word(&self) -> &str {
        self.words().next().unwrap_or_default()
    }

    fn starts_with_numbers(&self, count: usize) -> bool {
        let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
        self.rest.starts_with('_') && self.words().take_while(is_number).count() >= count
    }

    /// `Ada Lovelace_123_assignsubmission_file`.
    fn is_moodle(&self) -> bool {
        self.starts_with_numbers(1) && self.words().nth(1) == Some(&Self::MOODLE[1..])
    }

    /// `lovelaceada_123_456_model`, with the student's number and then the file's.
    fn is_canvas(&self) -> bool {
        self.starts_with_numbers(2) && self.words().count() > 2 && !self.name.contains('_')
    }
}

/// Such a number may count versions or exercises, so it is an ID only after its student's name.
fn is_small_number(word: &str) -> bool {
    word.len() <= 2 && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn index(map: &mut HashMap<String, Vec<usize>>, keys: impl Iterator<Item = String>, place: usize) {
    for key in keys.filter(|key| !key.is_empty()).unique() {
        map.entry(key).or_default().push(place);
    }
}

fn look_up<'a>(map: &'a HashMap<String, Vec<usize>>, key: &str) -> &'a [usize] {
    map.get(key).map_or(&[], Vec::as_slice)
}

/// The same as [`plain`] for each word, since `wchen_2.lp` is not the file of `wchen2`.
fn plain_id(id: &str) -> String {
    let words = id.split(|c: char| !c.is_alphanumeric()).map(plain);
    words.filter(|word| !word.is_empty()).join("_")
}

/// Letters and figures alone, in lower case and without accents: `José Núñez` is `jose_nunez.lp`.
fn plain(name: &str) -> String {
    let mut plain = String::new();
    for letter in name.nfkd().filter(|c| c.is_alphanumeric()) {
        // Ø and ł have no accent to take off. In other scripts, different names would become one.
        match deunicode_char(letter).filter(|_| letter < '\u{250}') {
            Some(latin) => plain += &latin.to_ascii_lowercase(),
            None => plain.extend(letter.to_lowercase()),
        }
    }
    plain
}
