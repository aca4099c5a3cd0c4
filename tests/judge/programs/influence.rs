type Point = (i32, i32);

pub fn main(tokens: &[&str], bug: &str) {
    let distance = |a: Point, b: Point| {
        let (dy, dx) = (a.0 - b.0, a.1 - b.1);
        let third = if bug == "other-diagonal" { dy - dx } else { dy + dx };
        (dy.abs() + dx.abs() + third.abs()) / 2
    };
    let mut tokens = tokens.iter();
    for set in 1..=tokens.next().unwrap().parse().unwrap() {
        let players: usize = tokens.next().unwrap().parse().unwrap();
        let side: i32 = tokens.next().unwrap().parse().unwrap();
        let cells: Vec<Point> = (0..side * side).map(|i| (i / side, i % side)).collect();
        let mut owners: Vec<Option<usize>> = cells.iter().map(|_| "!@#$".find(tokens.next().unwrap())).collect();

        println!("DATA SET #{set}");
        for p in 0..players {
            // For each cell, the nearest piece of this player's and the nearest of anyone else's.
            let mut near = vec![(1000, 1000); cells.len()];
            for (&piece, owner) in cells.iter().zip(&owners).filter(|(_, owner)| owner.is_some()) {
                for (&cell, (own, other)) in cells.iter().zip(&mut near) {
                    let nearest = if *owner == Some(p) { own } else { other };
                    *nearest = distance(cell, piece).min(*nearest);
                }
            }
            let score = |extra: Option<Point>| {
                let held = cells.iter().zip(&near).filter(|&(&cell, &(own, other))| {
                    let own = extra.map_or(own, |piece| distance(cell, piece).min(own));
                    if bug == "ties" { own <= other } else { own < other }
                });
                held.count()
            };
            let moves: Vec<_> =
                (0..cells.len()).filter(|&i| owners[i].is_none()).map(|i| (i, score(Some(cells[i])))).collect();
            let pass = if bug == "zero-when-full" { 0 } else { score(None) };
            let best = moves.iter().map(|&(_, score)| score).max().unwrap_or(pass);
            println!("{best}");

            let mut best_moves = moves.iter().filter(|&&(_, score)| score == best);
            let kept = match bug {
                "keep-first" => best_moves.next(),
                "keep-last" => best_moves.next_back(),
                _ => None,
            };
            if let Some(&(i, _)) = kept {
                owners[i] = Some(p);
            }
        }
    }
}
