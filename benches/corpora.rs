//! The puzzles that the benchmarks run on.

use std::{env, fs, path::Path};

use sudokit::{Board, Transform};

const BUNDLED: [(&str, &str); 2] =
    [("easy", include_str!("data/easy.txt")), ("hard", include_str!("data/hard.txt"))];

/// The boards in each set: more than a branch predictor can learn by heart.
pub const SIZE: usize = 4000;

pub struct Corpus {
    pub name: String,
    pub boards: Vec<Board>,
}

/// A set for each `.txt` file in the folder that `SUDOKIT_CORPORA` names, or else the bundled sets.
pub fn load() -> Vec<Corpus> {
    let Some(folder) = env::var_os("SUDOKIT_CORPORA") else {
        return BUNDLED.iter().map(|(name, text)| Corpus::new(name, text.as_bytes())).collect();
    };
    let entries = fs::read_dir(folder).expect("SUDOKIT_CORPORA should name a folder");
    let mut paths: Vec<_> = entries.map(|entry| entry.expect("a readable folder").path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    paths.iter().map(|path| Corpus::read(path)).collect()
}

impl Corpus {
    fn read(path: &Path) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::new(&name, &fs::read(path).expect("a readable file"))
    }

    /// An even sample, shuffled: published lists are often in a normal form that flatters a solver.
    fn new(name: &str, text: &[u8]) -> Self {
        let all: Result<Vec<Board>, _> = Board::parse_all(text).collect();
        let all = all.unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(!all.is_empty(), "{name} holds no board");
        let pick =
            |n: usize| all[n * all.len() / SIZE].transformed(&Transform::from_seed(n as u64));
        let mut boards: Vec<_> = (0..SIZE).map(pick).collect();
        // Shuffled boards sort into an order that has nothing to do with the file's.
        boards.sort_unstable();
        Self { name: name.to_owned(), boards }
    }
}
