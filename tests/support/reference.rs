//! A plain validator and solver that share no code with the library.

/// Row-major digits, 0 for a blank.
pub type Digits = [u8; 81];

/// Row-major candidate masks, bit 0 for digit 1.
pub type Masks = [u16; 81];

pub fn digits(line: &str) -> Digits {
    std::array::from_fn(|i| line.as_bytes()[i].saturating_sub(b'0'))
}

pub fn are_peers(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3))
}

pub fn clashes(digits: &Digits, cell: usize) -> bool {
    digits[cell] != 0
        && (0..81).any(|other| digits[other] == digits[cell] && are_peers(cell, other))
}

pub fn is_valid(digits: &Digits) -> bool {
    !(0..81).any(|cell| clashes(digits, cell))
}

pub fn solves(solution: &Digits, puzzle: &Digits) -> bool {
    is_valid(solution)
        && solution.iter().zip(puzzle).all(|(&s, &p)| (1..=9).contains(&s) && (p == 0 || p == s))
}

/// Up to `limit` solutions.
pub fn solutions(puzzle: &Digits, limit: usize) -> Vec<Digits> {
    let masks = puzzle.map(|digit| if digit == 0 { 0x1FF } else { 1 << (digit - 1) });
    if is_valid(puzzle) { solutions_within(&masks, limit) } else { Vec::new() }
}

/// Up to `limit` solutions that take each cell's digit from its mask.
pub fn solutions_within(masks: &Masks, limit: usize) -> Vec<Digits> {
    let mut found = Vec::new();
    extend([0; 81], masks, limit, &mut found);
    found
}

fn extend(mut digits: Digits, masks: &Masks, limit: usize, found: &mut Vec<Digits>) {
    let blanks = (0..81).filter(|&cell| digits[cell] == 0);
    let Some(cell) = blanks.min_by_key(|&cell| masks[cell].count_ones()) else {
        found.push(digits);
        return;
    };
    for bit in (0..9).filter(|bit| masks[cell] >> bit & 1 == 1) {
        if found.len() < limit {
            digits[cell] = bit + 1;
            let rest = std::array::from_fn(|i| masks[i] & !(u16::from(are_peers(cell, i)) << bit));
            extend(digits, &rest, limit, found);
        }
    }
}
