//! Ratcliff/Obershelp pattern matching.

/// Twice the letters that match, over all the letters: 1 for the same text, and 0 for nothing in common.
///
/// The longest common run matches, and then whatever matches on each side of it. Of equally long runs the
/// earliest in `a`, then in `b`, is taken, so the order of the arguments can matter.
pub fn similarity(a: &str, b: &str) -> f64 {
    let (a, b): (Vec<char>, Vec<char>) = (a.chars().collect(), b.chars().collect());
    if a.is_empty() && b.is_empty() {
        return 1.0;
    }
    let mut matched = 0;
    let mut pending = vec![(&a[..], &b[..])];
    while let Some((a, b)) = pending.pop() {
        let (end_a, end_b, length) = longest_common_run(a, b);
        if length > 0 {
            matched += length;
            pending.push((&a[..end_a - length], &b[..end_b - length]));
            pending.push((&a[end_a..], &b[end_b..]));
        }
    }
    2.0 * matched as f64 / (a.len() + b.len()) as f64
}

/// Where the run ends in each, and its length.
fn longest_common_run(a: &[char], b: &[char]) -> (usize, usize, usize) {
    let mut longest = (0, 0, 0);
    let mut ending_at = vec![0; b.len()];
    for (in_a, letter) in a.iter().enumerate() {
        let mut diagonal = 0;
        for (in_b, (other, run)) in b.iter().zip(&mut ending_at).enumerate() {
            let length = if letter == other { diagonal + 1 } else { 0 };
            diagonal = std::mem::replace(run, length);
            if length > longest.2 {
                longest = (in_a + 1, in_b + 1, length);
            }
        }
    }
    longest
}
