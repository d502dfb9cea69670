//! Maps the letters of other keyboard layouts to the Latin keys that they sit on.

const LAYOUTS: [(&str, &str); 3] = [
    (
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ",
        "qwertyuiopasdfghjklzxcvbnmqwertop",
    ),
    ("йцукенгшщзфывапролдячсмитьі", "qwertyuiopasdfghjklzxcvbnms"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
];

pub fn to_latin(character: char) -> char {
    if character.is_ascii() {
        return character;
    }
    LAYOUTS
        .iter()
        .flat_map(|(foreign, latin)| foreign.chars().zip(latin.chars()))
        .find_map(|(foreign, latin)| (foreign == character).then_some(latin))
        .unwrap_or(character)
}

/// Whether the character comes from a Korean input method, which holds keys back while it composes.
pub fn is_hangul(character: char) -> bool {
    matches!(character, 'ㄱ'..='ㅣ' | '가'..='힣')
}
