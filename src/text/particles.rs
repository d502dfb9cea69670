//! Whether a word ends in a consonant to a Korean ear, which decides 은/는, 이/가 and 을/를.

const FINALS_PER_SYLLABLE: u32 = 28;

pub fn ends_in_consonant(word: &str) -> bool {
    let word = word
        .trim_end_matches(|character: char| !character.is_alphanumeric())
        .to_lowercase();
    match word.chars().next_back() {
        Some(syllable @ '가'..='힣') => {
            !(syllable as u32 - '가' as u32).is_multiple_of(FINALS_PER_SYLLABLE)
        }
        // 기역, 니은, …, and 영, 일, 삼, 육, 칠, 팔.
        Some('ㄱ'..='ㅎ' | '0' | '1' | '3' | '6' | '7' | '8') => true,
        Some('a'..='z') => latin_ends_in_consonant(&word),
        _ => false,
    }
}

/// Spelling only hints at sound: this follows how names are usually written in Hangul.
fn latin_ends_in_consonant(word: &str) -> bool {
    let is_vowel = |letter: char| "aeiouy".contains(letter);
    let letters: Vec<char> = word.chars().rev().take(3).collect();
    match letters[..] {
        // A lone letter is read by its name: 엘, 엠, 엔, 알.
        [letter] => "lmnr".contains(letter),
        ['l' | 'm' | 'n', ..] | ['g', 'n', ..] | ['k', 'c', ..] | ['t', 't', ..] => true,
        // A silent e: Jane 제인, Nicole 니콜, Anne 앤.
        ['e', 'l' | 'm' | 'n', _] => true,
        // A stop after a short vowel: Bob 밥, Eric 에릭; but Mark 마크.
        ['b' | 'c' | 'k' | 'p' | 't', vowel, ..] => is_vowel(vowel),
        _ => false,
    }
}
