//! What players stored with each release must open whole in every later one.

use super::*;

fn sample_recordings() -> Vec<String> {
    let names = std::fs::read_dir(samples_folder()).unwrap();
    let mut names: Vec<String> = names
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name.ends_with(".rec"))
        .collect();
    names.sort();
    names
}

#[test]
fn every_sample_recording_plays_to_the_result_that_its_release_gave() {
    let home = Home::new();
    let mut results = String::new();
    for name in sample_recordings() {
        home.write(&name, sample(&name));
        let outcome = home.run(&format!("replay {name} --check"), "");
        assert_eq!((outcome.status, outcome.err.as_str()), (0, ""), "{name}");
        let figures: Vec<&str> = outcome.out.lines().collect();
        results += &format!("{name}: {}\n", figures.join(", "));
    }
    insta::assert_snapshot!(results);
}
