//! Solves the layered maze on standard input with the `pathfinding` crate's breadth-first search.
//! It must have a path.

use pathfinding::prelude::bfs;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).expect("a maze");
    let mut words = text.split_ascii_whitespace();
    let [width, height, depth] =
        [(); 3].map(|()| words.next().and_then(|word| word.parse::<i32>().ok()).expect("a size"));
    let cells = words.collect::<String>().into_bytes();
    let layer = width * height;
    let steps = [-width, width, 1, -1, -layer, layer];

    let neighbours = |&cell: &i32| {
        let (x, y, z) = (cell % width, cell / width % height, cell / layer);
        let inside = [y > 0, y < height - 1, x < width - 1, x > 0, z > 0, z < depth - 1];
        let around = (0..6).filter(move |&side| inside[side]).map(move |side| cell + steps[side]);
        around.filter(|&next| cells[next as usize] != b'X')
    };
    let find = |letter| cells.iter().position(|&cell| cell == letter).expect("a start and an exit") as i32;
    let exit = find(b'E');
    let path = bfs(&find(b'S'), neighbours, |&cell| cell == exit).expect("a path");

    let side = |edge: &[i32]| steps.iter().position(|&step| step == edge[1] - edge[0]).expect("a neighbour");
    let letters: Vec<_> = path.windows(2).map(|edge| ["N", "S", "E", "W", "U", "D"][side(edge)]).collect();
    println!("Finding Solution...\nOptimal Path Cost: {}\nOptimal Path:\n{}", letters.len(), letters.join(" "));
}
