//! Slips of the hand, and of copying and pasting.

/// What is typed by mistake: cells, separators, brackets and look-alike letters.
const TYPOS: &[char] = &[
    '0', '1', '4', '8', '.', '-', '_', '*', 'x', '?', '+', ',', ';', ':', '|', '\t', ' ', '\n',
    '[', ']', '(', ')', '{', '}', '"', '\'', '/', '\\', '=', 'O', 'l', 'e', 'é',
];

#[derive(Clone, Copy, Debug)]
pub enum Slip {
    LoseCharacter,
    AddCharacter,
    Mistype,
    LoseLine,
    DoubleLine,
    /// Loses the end of the text, but no more than half of it.
    CutShort,
}

impl Slip {
    pub const ALL: &[Self] = &[
        Self::LoseCharacter,
        Self::AddCharacter,
        Self::Mistype,
        Self::LoseLine,
        Self::DoubleLine,
        Self::CutShort,
    ];

    /// `place` and `typo` are random numbers.
    pub fn apply(self, text: &str, place: usize, typo: usize) -> String {
        let mut characters: Vec<_> = text.chars().collect();
        let mut lines: Vec<_> = text.lines().collect();
        let (index, line) = (place % characters.len(), place % lines.len());
        let typo = TYPOS[typo % TYPOS.len()];
        match self {
            Self::LoseCharacter => _ = characters.remove(index),
            Self::AddCharacter => characters.insert(index, typo),
            Self::Mistype => characters[index] = typo,
            Self::CutShort => characters.truncate(characters.len() - 1 - index / 2),
            Self::LoseLine if lines.len() == 1 => {}
            Self::LoseLine => {
                lines.remove(line);
                return lines.join("\n");
            }
            Self::DoubleLine => {
                lines.insert(line, lines[line]);
                return lines.join("\n");
            }
        }
        characters.into_iter().collect()
    }
}
