//! Whichever file of a data folder is damaged, and however, nothing else suffers and nothing is lost.

use super::damage::{damaged, is_clean, marked_utf16};
use super::rebuilding::with_sample_of_version_2;
use super::*;

const UNFINISHED: &str = include_str!("../../../tests/samples/v1/blackjack-unfinished.rec");
const STAGE: &str = include_str!("../../../tests/samples/v1/stage.toml");
const CONFIG: &str = include_str!("../../../tests/samples/v1/config.toml");

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let inside = |path: PathBuf| {
        if path.is_dir() {
            files_under(&path)
        } else {
            vec![path]
        }
    };
    let mut files: Vec<PathBuf> = paths.flat_map(inside).collect();
    files.sort();
    files
}

fn full_folder() -> TempDir {
    let folder = with_sample_of_version_2();
    for (name, text) in [
        ("config.toml", CONFIG),
        ("stages/mine.toml", STAGE),
        ("unfinished/run.rec", UNFINISHED),
        ("unfinished/finished.rec", RECORDINGS[1].0),
    ] {
        files::write_unsynced(&folder.path().join(name), text).unwrap();
    }
    folder
}

/// Damage to the text, and then perhaps to the bytes: a wrong one, a cut, or another encoding.
fn damaged_bytes(text: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    (
        damaged(text),
        0..8u8,
        any::<prop::sample::Index>(),
        any::<u8>(),
    )
        .prop_map(|(text, how, place, byte)| {
            let mut bytes = text.clone().into_bytes();
            let place = place.index(bytes.len());
            match how {
                0 => bytes[place] = byte,
                1 => bytes.truncate(place),
                2 => bytes = marked_utf16(&text).flat_map(u16::to_le_bytes).collect(),
                _ => {}
            }
            bytes
        })
}

/// Starts, looks at everything, and finishes a run.
fn visit(folder: &TempDir) -> (Option<Scores>, Vec<Message>) {
    let mut store = store(folder);
    let library = store.library();
    for run in &library.unfinished {
        let taken = store.take_up(&run.id);
        store.note(taken);
    }
    store.save(&run(1, 7, Outcome::Ended));
    let scores = store.read_scores(&Wanted::Everything);
    let scores = store.note(scores);
    let mut said: Vec<Message> = store.take_problems().into_iter().map(Into::into).collect();
    said.extend(library.stages.into_iter().filter_map(Result::err));
    let config = read_config(&CATALOG, &store.paths.config, &mut said);
    said.extend(config.err());
    for board in scores.iter().flat_map(|scores| scores.all_boards(&CATALOG)) {
        said.push(board.title());
    }
    (scores, said)
}

#[test]
fn one_damaged_file_costs_at_most_its_own_run_and_its_bytes_are_kept() {
    let sound = full_folder();
    let mut originals: Vec<(PathBuf, String)> = Vec::new();
    for path in files_under(sound.path()) {
        let name = path.strip_prefix(sound.path()).unwrap().to_owned();
        originals.push((name, fs::read_to_string(path).unwrap()));
    }
    originals.push(("scores.toml".into(), SCORES.into()));
    let all_runs = visit(&sound).0.unwrap().runs();

    let one_file = prop::sample::select(originals)
        .prop_flat_map(|(name, text)| (Just(name), damaged_bytes(&text)));
    for_all(300, &one_file, |(name, bytes)| {
        let folder = full_folder();
        fs::write(folder.path().join(&name), &bytes).unwrap();
        let (scores, said) = visit(&folder);
        assert!(said.iter().all(is_clean));

        let is_kept = files_under(folder.path())
            .iter()
            .any(|path| fs::read(path).unwrap().starts_with(&bytes));
        let was_refused = said
            .iter()
            .map(english)
            .any(|said| said.contains("set aside") || said.contains("newer"));
        // Only scores and progress that could be read are ever rewritten.
        let is_rewritten = |start: &&str| name.to_string_lossy().starts_with(start);
        assert!(is_kept || ["scores", "progress"].iter().any(is_rewritten) && !was_refused);
        match scores {
            Some(scores) => assert!(scores.runs() + 1 >= all_runs, "{}", scores.runs()),
            None => assert!(was_refused),
        }
    });
}
