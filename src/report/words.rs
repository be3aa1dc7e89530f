//! Which words of a diff's lines changed, since a path is one long line.

use crate::equal_runs::equal_runs;

/// A piece of a line, and whether it changed.
pub type Piece<'a> = (bool, &'a str);

/// Splits each line of a unified diff into pieces. A removed line is set against the added one at the same place.
pub fn marked(lines: &[String]) -> Vec<Vec<Piece<'_>>> {
    let is_change = |line: &String| line.starts_with(['-', '+']);
    let mut pieces: Vec<_> = lines.iter().map(|line| vec![(false, line.as_str())]).collect();
    let mut start = 0;
    for run in lines.chunk_by(|a, b| is_change(a) && is_change(b)) {
        let (removed, added) = run.split_at(run.partition_point(|line| line.starts_with('-')));
        // The first two lines name the files.
        for (index, (old, new)) in removed.iter().zip(added).enumerate().filter(|_| start > 0) {
            if let Some([old, new]) = against(old, new) {
                (pieces[start + index], pieces[start + removed.len() + index]) = (old, new);
            }
        }
        start += run.len();
    }
    pieces
}

/// `None` if the lines share no word, where marks would say nothing.
fn against<'a>(old: &'a str, new: &'a str) -> Option<[Vec<Piece<'a>>; 2]> {
    let words = [old, new].map(|line| line[1..].split(' ').collect::<Vec<_>>());
    let mut changed = words.each_ref().map(|words| vec![true; words.len()]);
    if words[0].len() == words[1].len() {
        // In a path of a few letters, the shortest edit would pair moves that have nothing to do with each other.
        let differs = Vec::from_iter(words[0].iter().zip(&words[1]).map(|(old, new)| old != new));
        changed = [differs.clone(), differs];
    } else {
        let [old, new] = words.each_ref().map(|words| Vec::from_iter(words.iter().map(|word| word.as_bytes())));
        for equal in equal_runs(&old, &new) {
            changed[0][equal.old_range()].fill(false);
            changed[1][equal.new_range()].fill(false);
        }
    }
    changed[0].contains(&false).then(|| [pieces(old, &words[0], &changed[0]), pieces(new, &words[1], &changed[1])])
}

fn pieces<'a>(line: &'a str, words: &[&str], changed: &[bool]) -> Vec<Piece<'a>> {
    let (mut pieces, mut done, mut at) = (Vec::new(), 0, 1);
    for run in Vec::from_iter(words.iter().zip(changed)).chunk_by(|(_, a), (_, b)| a == b) {
        let end = at + run.iter().map(|(word, _)| word.len() + 1).sum::<usize>() - 1;
        if *run[0].1 && end > at {
            pieces.extend([(false, &line[done..at]), (true, &line[at..end])]);
            done = end;
        }
        at = end + 1;
    }
    pieces.push((false, &line[done..]));
    pieces
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_run_of_changed_words_is_marked() {
        for (old, new, shown) in [
            ("-S E E N U", "+S W E N D", "-S [E] E N [U]|+S [W] E N [D]"),
            ("-go east", "+go up up east", "-go east|+go [up up] east"),
            ("-é  1 2", "+é  3 4", "-é  [1 2]|+é  [3 4]"),
            ("-W W", "+E E", "-W W|+E E"),
            ("-", "+a", "-|+a"),
        ] {
            let lines = ["--- a", "+++ a (now)", "@@", old, new].map(String::from);
            let piece = |&(changed, text): &super::Piece| if changed { format!("[{text}]") } else { text.into() };
            let lines: Vec<String> =
                super::marked(&lines).iter().map(|line| line.iter().map(piece).collect()).collect();
            assert_eq!(lines.join("|"), format!("--- a|+++ a (now)|@@|{shown}"));
        }
    }
}
