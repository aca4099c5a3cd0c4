//! A Kilani solution in several designs, into which any set of bugs can be switched.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::Run;

type Point = (i32, i32);
type Turn<'a> = fn(&mut Game<'a>, usize);

struct Game<'a> {
    run: &'a Run<'a>,
    size: Point,
    grid: Vec<u8>,
    speeds: Vec<usize>,
    ways: Vec<Point>,
    queues: Vec<VecDeque<Point>>,
    counts: Vec<usize>,
    castles: Vec<usize>,
    /// The players in the order of their turns.
    order: Vec<usize>,
    /// Set for a bug that has to be asked about at every cell.
    has_entry_bug: bool,
}

pub fn solve(text: &str, run: &Run) -> String {
    let mut game = Game::read(text, run);
    let mut output = String::new();
    if run.has("one-heap") || run.has("heap-by-steps") || run.has("heap-by-time") {
        game.play_with_one_heap();
    } else {
        game.play();
    }
    if run.has("print-grid") {
        output.extend(game.grid.chunks(game.size.1 as usize).flat_map(|row| [str::from_utf8(row).unwrap(), "\n"]));
    }
    game.counts[0] += usize::from(run.has("rare") && game.size == (5, 5) && game.counts.len() == 3);
    let counts: Vec<_> = game.counts.iter().map(usize::to_string).collect();
    output + &counts.join(if run.has("commas") { "," } else { " " }) + "\n"
}

impl<'a> Game<'a> {
    fn read(text: &str, run: &'a Run) -> Self {
        let tokens: Vec<_> = text.split_whitespace().collect();
        let [n, m, players] = [0, 1, 2].map(|index| tokens[index].parse::<usize>().unwrap());
        assert!(!run.has("eight-players") || players < 9, "index out of bounds");
        assert!(run.number("array").is_none_or(|most| n.max(m) < most), "index out of bounds");
        assert!(run.number("queue").is_none_or(|most| n * m < most), "index out of bounds");
        while run.has("hang-at-1000") && n.min(m) == 1000 {
            run.work(1000);
        }
        let cap = run
            .number("cap")
            .or(run.has("cap-area").then_some(n * m))
            .or(run.has("cap-sides").then_some(n + m))
            .or(run.has("cap-longer-side").then_some(n.max(m)))
            .unwrap_or(usize::MAX);
        let speed = |token: &&str| token.parse::<usize>().unwrap().min(cap) + usize::from(run.has("extra-step"));
        let mut game = Self {
            run,
            size: (n as i32, m as i32),
            grid: tokens[3 + players..].concat().into_bytes(),
            speeds: tokens[3..3 + players].iter().map(speed).collect(),
            ways: ways(run),
            queues: vec![VecDeque::new(); players],
            counts: vec![0; players],
            castles: vec![0; players],
            order: Vec::new(),
            has_entry_bug: ["index-first", "wrap", "flat-wrap", "skip-row-0", "swap-sides"]
                .iter()
                .any(|bug| run.has(bug)),
        };
        for index in 0..n * m {
            let symbol = game.grid[index];
            if symbol.is_ascii_digit() || (symbol == b'#' && run.has("wall-as-player")) {
                game.add_castle(usize::from(symbol.wrapping_sub(b'1')), ((index / m) as i32, (index % m) as i32));
            }
        }
        if !run.has("reading-order") {
            game.order.sort_unstable();
        }
        if run.has("backwards") {
            game.order.reverse();
        }
        game
    }

    fn add_castle(&mut self, player: usize, cell: Point) {
        if self.run.has("forget-castles") && self.counts[player] > 0 {
            return;
        }
        self.counts[player] += 1;
        self.castles[player] += 1;
        if self.queues[player].is_empty() {
            self.order.push(player);
        } else if self.run.has("first-castle") {
            return;
        } else if self.run.has("last-castle") {
            self.queues[player].clear();
        }
        self.queues[player].push_back(cell);
    }

    fn play(&mut self) {
        let (run, order) = (self.run, self.order.clone());
        let designs: [(&str, Turn<'a>); 10] = [
            ("never-expands", |game, player| game.queues[player].clear()),
            ("castle-by-castle", Self::cell_by_cell),
            ("depth-first", Self::depth_first),
            ("straight-lines", Self::like_a_rook),
            ("empty-steps", |game, player| (0..game.speeds[player]).for_each(|_| game.step(player))),
            ("idle-steps", Self::idle_steps),
            ("keep-castles", Self::keep_castles),
            ("rescan", Self::rescan),
            ("with-depths", Self::with_depths),
            ("crow-flies", Self::as_the_crow_flies),
        ];
        let turn = designs.iter().find(|design| run.has(design.0)).map_or(Self::layers as Turn<'a>, |design| design.1);
        for _ in 0..run.number("rounds").unwrap_or(usize::MAX) {
            for &player in &order {
                turn(self, player);
            }
            run.work(1);
            let stuck = self.queues.iter().filter(|queue| queue.is_empty()).count();
            let is_over = stuck == order.len() || (stuck > 0 && run.has("stop-when-one-is-stuck"));
            if is_over && !(run.has("wait-for-all") && self.grid.contains(&b'.')) {
                break;
            }
        }
    }

    fn index(&self, (y, x): Point) -> Option<usize> {
        let (n, m) = self.size;
        let is_inside = (0..n).contains(&y) && (0..m).contains(&x);
        let is_allowed = match () {
            () if !self.has_entry_bug => is_inside,
            () if self.run.has("wrap") => {
                return (y < n && x < m).then(|| (y.rem_euclid(n) * m + x.rem_euclid(m)) as usize);
            }
            () if self.run.has("flat-wrap") => (0..n * m).contains(&(y * m + x)),
            () if self.run.has("skip-row-0") => is_inside && y > 0,
            () if self.run.has("swap-sides") => is_inside && y < m && x < n,
            () => {
                assert!(is_inside, "index out of bounds");
                true
            }
        };
        is_allowed.then(|| (y * m + x) as usize)
    }

    fn is_free(&self, cell: Point) -> bool {
        self.index(cell).is_some_and(|index| self.grid[index] == b'.')
    }

    fn claim(&mut self, player: usize, cell: Point) -> bool {
        let Some(index) = self.index(cell).filter(|&index| self.grid[index] == b'.') else { return false };
        self.grid[index] = b'1' + player as u8;
        self.counts[player] += 1;
        true
    }

    fn near(&self, (y, x): Point, way: usize) -> Point {
        (y + self.ways[way].0, x + self.ways[way].1)
    }

    fn step(&mut self, player: usize) {
        let layer =
            if self.run.has("cell-for-step") { self.queues[player].len().min(1) } else { self.queues[player].len() };
        self.run.work(1 + layer);
        if self.run.has("count-twice") {
            let all = self.queues[player].iter().flat_map(|&cell| (0..4).map(move |way| (cell, way)));
            let mut reached: Vec<_> =
                all.map(|(cell, way)| self.near(cell, way)).filter(|&cell| self.is_free(cell)).collect();
            reached.sort_unstable();
            self.counts[player] += reached.windows(2).filter(|pair| pair[0] == pair[1]).count();
        }
        for _ in 0..layer {
            let from = self.queues[player].pop_front().unwrap();
            for way in 0..self.ways.len() {
                let to = self.near(from, way);
                if self.claim(player, to) {
                    self.queues[player].push_back(to);
                }
            }
        }
    }

    fn layers(&mut self, player: usize) {
        if self.run.has("through-walls") || self.run.has("through-players") {
            return self.through_obstacles(player);
        }
        let mut steps = self.speeds[player];
        while steps > 0 && !self.queues[player].is_empty() {
            self.step(player);
            steps -= 1;
        }
    }

    /// Searches from `starts` at once, and queues the cells of the last step.
    fn search(&mut self, player: usize, starts: impl IntoIterator<Item = Point>) {
        let mut search: VecDeque<_> = starts.into_iter().map(|cell| (cell, self.speeds[player])).collect();
        while let Some((from, left)) = search.pop_front() {
            self.run.work(1);
            if left == 0 {
                self.queues[player].push_back(from);
                continue;
            }
            for way in 0..4 {
                if self.claim(player, self.near(from, way)) {
                    search.push_back((self.near(from, way), left - 1));
                }
            }
        }
    }

    fn with_depths(&mut self, player: usize) {
        let starts = std::mem::take(&mut self.queues[player]);
        self.search(player, starts);
    }

    fn cell_by_cell(&mut self, player: usize) {
        for cell in std::mem::take(&mut self.queues[player]) {
            self.search(player, [cell]);
        }
    }

    fn depth_first(&mut self, player: usize) {
        fn visit(game: &mut Game, player: usize, from: Point, left: usize) {
            if left == 0 {
                return game.queues[player].push_back(from);
            }
            for way in 0..4 {
                if game.claim(player, game.near(from, way)) {
                    visit(game, player, game.near(from, way), left - 1);
                }
            }
        }
        for cell in std::mem::take(&mut self.queues[player]) {
            visit(self, player, cell, self.speeds[player]);
        }
    }

    fn like_a_rook(&mut self, player: usize) {
        for from in std::mem::take(&mut self.queues[player]) {
            for way in 0..4 {
                let (mut at, mut left) = (self.near(from, way), self.speeds[player]);
                while left > 0 && self.claim(player, at) {
                    self.queues[player].push_back(at);
                    (at, left) = (self.near(at, way), left - 1);
                }
            }
        }
    }

    fn as_the_crow_flies(&mut self, player: usize) {
        let starts = std::mem::take(&mut self.queues[player]);
        let mut search: VecDeque<_> = starts.into_iter().map(|cell| (cell, cell)).collect();
        while let Some((from, start)) = search.pop_front() {
            for way in 0..4 {
                let to = self.near(from, way);
                if (to.0.abs_diff(start.0) + to.1.abs_diff(start.1)) as usize <= self.speeds[player]
                    && self.claim(player, to)
                {
                    self.queues[player].push_back(to);
                    search.push_back((to, start));
                }
            }
        }
    }

    /// Takes only empty cells, but walks over others to reach them.
    fn through_obstacles(&mut self, player: usize) {
        let mut seen: Vec<_> = self.queues[player].drain(..).map(|cell| (cell, self.speeds[player])).collect();
        let mut done = 0;
        while let Some(&(from, left)) = seen.get(done) {
            for to in (0..4).filter(|_| left > 0).map(|way| self.near(from, way)).collect::<Vec<_>>() {
                let Some(index) = self.index(to).filter(|_| seen.iter().all(|&(cell, _)| cell != to)) else { continue };
                if self.claim(player, to) {
                    self.queues[player].push_back(to);
                } else if !self.run.has(if self.grid[index] == b'#' { "through-walls" } else { "through-players" }) {
                    continue;
                }
                seen.push((to, left - 1));
            }
            done += 1;
        }
    }

    /// Once shut in, a player still goes through the steps of each turn, a thousand to a unit of work.
    fn idle_steps(&mut self, player: usize) {
        self.run.work(self.speeds[player] / 1000);
        self.layers(player);
    }

    /// Looks at the castles again in each turn, a thousand to a unit of work.
    fn keep_castles(&mut self, player: usize) {
        self.run.work(self.castles[player] / 1000);
        self.layers(player);
    }

    fn rescan(&mut self, player: usize) {
        self.run.work(self.grid.len() / 16);
        if !self.queues[player].is_empty() {
            self.layers(player);
        }
    }

    /// Right when ordered by round, player and step.
    fn play_with_one_heap(&mut self) {
        let (by_steps, by_time) = (self.run.has("heap-by-steps"), self.run.has("heap-by-time"));
        let entry = |steps: usize, player: usize, speed: usize, cell: Point| {
            let time = if by_steps {
                steps
            } else if by_time {
                (steps + 1) * 720_720 / speed
            } else {
                steps / speed
            };
            Reverse((time, player, steps, cell))
        };
        let mut heap = BinaryHeap::new();
        for (player, queue) in self.queues.iter().enumerate() {
            heap.extend(queue.iter().map(|&cell| entry(0, player, self.speeds[player], cell)));
        }
        while let Some(Reverse((_, player, steps, from))) = heap.pop() {
            for way in 0..4 {
                if self.claim(player, self.near(from, way)) {
                    heap.push(entry(steps + 1, player, self.speeds[player], self.near(from, way)));
                }
            }
        }
    }
}

/// `ways=N` picks one of the 24 orders of the directions.
fn ways(run: &Run) -> Vec<Point> {
    let (mut ways, number) = (vec![(0, 1), (1, 0), (-1, 0), (0, -1)], run.number("ways").unwrap_or(0));
    ways.swap(3, number % 4);
    ways.swap(2, number / 4 % 3);
    ways.swap(1, number / 12);
    if run.has("three-ways") {
        ways[3] = ways[0];
    }
    if run.has("diagonals") {
        ways.extend([(1, 1), (1, -1), (-1, 1), (-1, -1)]);
    }
    ways
}
