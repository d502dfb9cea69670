//! How much of a visitor's output may be on its way. TCP and SSH would each queue many seconds of
//! frames, so the client is asked now and then to answer, which it does after all that came before.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

const BYTES_A_QUESTION: u64 = 2_000;
/// A fifth of a second of a slow link.
const LEAST_UNDER_WAY: u64 = 6_000;
/// The most that frames should wait in queues.
const QUEUE_TIME: Duration = Duration::from_millis(80);
const MEASURED_TIME: Duration = Duration::from_secs(1);

/// How much had been sent when it was asked, and when that was.
pub struct Question(u64, Instant);

#[derive(Default)]
pub struct Flow {
    sent: u64,
    asked: u64,
    taken: u64,
    /// Each answer of the last second, with how much had been taken before it.
    answers: VecDeque<(Instant, u64)>,
    quickest: Option<Duration>,
}

impl Flow {
    pub fn send(&mut self, bytes: usize, now: Instant) -> Option<Question> {
        self.sent += bytes as u64;
        (self.sent - self.asked >= BYTES_A_QUESTION).then(|| {
            self.asked = self.sent;
            Question(self.sent, now)
        })
    }

    pub fn hear(&mut self, Question(sent, asked): Question, now: Instant) {
        self.answers
            .retain(|&(heard, _)| now - heard < MEASURED_TIME);
        self.answers.push_back((now, self.taken));
        self.taken = self.taken.max(sent);
        self.quickest = Some(self.quickest.unwrap_or(Duration::MAX).min(now - asked));
    }

    /// While it is, a question is always open, so it cannot stay so for good.
    pub fn is_full(&self) -> bool {
        let lately = self
            .answers
            .front()
            .map_or(0, |&(_, before)| self.taken - before);
        let time = self.quickest.unwrap_or_default() + QUEUE_TIME;
        let carried = lately as f64 * time.div_duration_f64(MEASURED_TIME);
        self.sent - self.taken > LEAST_UNDER_WAY.max(carried as u64 + BYTES_A_QUESTION)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Frames a second in the last five of ten, and the longest that one of those took to arrive.
    fn play(frame_bytes: u32, bytes_a_second: u32, one_way_ms: u64) -> (u32, Duration) {
        let (start, one_way) = (Instant::now(), Duration::from_millis(one_way_ms));
        let (mut flow, mut link_is_free, mut answers) = (Flow::default(), start, Vec::new());
        let (mut frames, mut longest) = (0, Duration::ZERO);
        for tick in 0..600 {
            let now = start + Duration::from_secs(tick) / 60;
            for (due, question) in answers.extract_if(.., |(due, _)| *due <= now) {
                flow.hear(question, due);
            }
            if flow.is_full() {
                continue;
            }
            link_is_free =
                link_is_free.max(now) + Duration::from_secs(frame_bytes.into()) / bytes_a_second;
            let question = flow.send(frame_bytes as usize, now);
            answers.extend(question.map(|question| (link_is_free + 2 * one_way, question)));
            if tick >= 300 {
                (frames, longest) = (frames + 1, longest.max(link_is_free + one_way - now));
            }
        }
        (frames / 5, longest)
    }

    #[test]
    fn a_slow_link_is_kept_busy_with_little_in_its_queue() {
        for frame_bytes in [600, 2_000] {
            let (frames, longest) = play(frame_bytes, 30_000, 40);
            assert!(
                frames * frame_bytes > 24_000 && longest < Duration::from_millis(300),
                "{frames} {longest:?}"
            );
        }
    }

    #[test]
    fn a_wide_link_carries_every_frame_however_long_it_is() {
        for one_way_ms in [0, 40, 150] {
            assert_eq!(play(700, 5_000_000, one_way_ms).0, 60);
        }
    }
}
