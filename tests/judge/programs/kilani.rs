use std::collections::VecDeque;

type Point = (usize, usize);

struct Game {
    grid: Vec<Vec<u8>>,
    speeds: Vec<usize>,
    queues: Vec<VecDeque<Point>>,
}

pub fn main(tokens: &[&str], bug: &str) {
    let players: usize = tokens[2].parse().unwrap();
    let mut game = Game {
        speeds: tokens[3..3 + players].iter().map(|speed| speed.parse().unwrap()).collect(),
        grid: tokens[3 + players..].iter().map(|row| row.as_bytes().to_vec()).collect(),
        queues: vec![VecDeque::new(); players],
    };
    let (n, m) = (game.grid.len(), game.grid[0].len());
    let mut order = Vec::new();
    for (y, x) in (0..n * m).map(|i| (i / m, i % m)) {
        let symbol = game.grid[y][x];
        if symbol == b'.' || (symbol == b'#' && bug != "wall-as-player") {
            continue;
        }
        let p = usize::from(symbol.wrapping_sub(b'1'));
        if game.queues[p].is_empty() {
            order.push(p);
        } else if bug == "first-castle" {
            continue;
        } else if bug == "last-castle" {
            game.queues[p].clear();
        }
        game.queues[p].push_back((y, x));
    }
    match bug {
        "turn-order" => {}
        "backwards" => order.sort_by(|a, b| b.cmp(a)),
        _ => order.sort(),
    }
    if bug == "capped-speed" {
        game.speeds.iter_mut().for_each(|speed| *speed = n.max(m).min(*speed));
    }

    while game.queues.iter().any(|queue| !queue.is_empty()) || (bug == "wait-for-all" && game.count(b'.') > 0) {
        for &p in &order {
            match bug {
                "castle-by-castle" => game.one_by_one(p),
                "straight-lines" => game.like_a_rook(p),
                "empty-frontier" => (0..game.speeds[p]).for_each(|_| std::hint::black_box(&mut game).step(p)),
                "rescan" => game.rescan(p),
                _ => game.turn(p),
            }
        }
    }
    let off_by = usize::from(bug == "large-only" && n * m > 200);
    (0..players).for_each(|p| print!("{} ", game.count(b'1' + p as u8) + off_by));
}

impl Game {
    fn count(&self, symbol: u8) -> usize {
        self.grid.iter().flatten().filter(|&&other| other == symbol).count()
    }

    fn claim(&mut self, p: usize, (y, x): Point) -> bool {
        match self.grid.get_mut(y).and_then(|row| row.get_mut(x)) {
            Some(cell) if *cell == b'.' => *cell = b'1' + p as u8,
            _ => return false,
        }
        true
    }

    fn step(&mut self, p: usize) {
        for _ in 0..self.queues[p].len() {
            let from = self.queues[p].pop_front().unwrap();
            for way in 0..4 {
                if self.claim(p, go(from, way, 1)) {
                    self.queues[p].push_back(go(from, way, 1));
                }
            }
        }
    }

    fn turn(&mut self, p: usize) {
        let mut left = self.speeds[p];
        while left > 0 && !self.queues[p].is_empty() {
            self.step(p);
            left -= 1;
        }
    }

    fn one_by_one(&mut self, p: usize) {
        for castle in std::mem::take(&mut self.queues[p]) {
            let mut search = VecDeque::from([(castle, self.speeds[p])]);
            while let Some((from, left)) = search.pop_front() {
                if left == 0 {
                    self.queues[p].push_back(from);
                    continue;
                }
                for way in 0..4 {
                    if self.claim(p, go(from, way, 1)) {
                        search.push_back((go(from, way, 1), left - 1));
                    }
                }
            }
        }
    }

    fn like_a_rook(&mut self, p: usize) {
        for from in std::mem::take(&mut self.queues[p]) {
            for way in 0..4 {
                let mut far = 1;
                while far <= self.speeds[p] && self.claim(p, go(from, way, far)) {
                    self.queues[p].push_back(go(from, way, far));
                    far += 1;
                }
            }
        }
    }

    fn rescan(&mut self, p: usize) {
        self.queues[p].clear();
        for (y, row) in self.grid.iter().enumerate() {
            self.queues[p].extend((0..row.len()).filter(|&x| row[x] == b'1' + p as u8).map(|x| (y, x)));
        }
        self.turn(p);
    }
}

fn go((y, x): Point, way: usize, far: usize) -> Point {
    [(y, x + far), (y + far, x), (y.wrapping_sub(far), x), (y, x.wrapping_sub(far))][way]
}
