//! What can be seen of a program from outside.

use std::fs;

use super::terminal::Terminal;

pub fn cpu_seconds(terminal: &Terminal) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", terminal.child.id())).unwrap();
    let nanoseconds = |text: String| text.split(' ').next().unwrap().parse::<f64>().unwrap();
    threads
        .map(|thread| {
            nanoseconds(fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap())
        })
        .sum::<f64>()
        / 1e9
}

pub fn peak_kilobytes(terminal: &Terminal) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", terminal.child.id())).unwrap();
    status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:")
        .nth(1)
        .unwrap()
        .parse()
        .unwrap()
}

pub fn has_drawn(terminal: &Terminal) -> bool {
    terminal.text().contains(char::is_alphanumeric)
}
