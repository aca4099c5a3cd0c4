//! A textbook Influence solution, into which any set of bugs can be switched.

use std::collections::VecDeque;
use std::fmt::Write;

use super::Run;

type Point = (i32, i32);

const FAR: i32 = 1000;

struct Board {
    players: usize,
    side: i32,
    pieces: Vec<(Point, usize)>,
}

pub fn solve(text: &str, run: &Run) -> String {
    let mut lines = text.lines();
    let mut output = String::new();
    let mut stale = Vec::new();
    for set in 1..=lines.next().unwrap().parse().unwrap() {
        let mut board = read(&mut lines, run);
        if run.has("stale-pieces") {
            let is_free = |&(at, _): &(Point, usize)| board.owner(at).is_none() && at.0.max(at.1) < board.side;
            let left: Vec<_> = stale.iter().copied().filter(is_free).collect();
            board.pieces.extend(left);
            stale.clone_from(&board.pieces);
        }
        let heading = if run.has("heading") { "Data Set" } else { "DATA SET" };
        writeln!(output, "{heading} #{}", if run.has("same-number") { 1 } else { set }).unwrap();
        for player in 0..board.players {
            writeln!(output, "{}", board.answer(player, run)).unwrap();
        }
    }
    output
}

fn read<'a>(lines: &mut impl Iterator<Item = &'a str>, run: &Run) -> Board {
    let players = lines.next().unwrap().parse().unwrap();
    let side = lines.next().unwrap().parse().unwrap();
    assert!(side < 26 || !run.has("small-array"), "index out of bounds");
    let mut pieces: Vec<(Point, usize)> = Vec::new();
    for (y, line) in (0..side).zip(lines) {
        let line = if run.has("indentation") { line } else { line.trim_start() };
        for (x, symbol) in (0..side).zip(line.chars().step_by(2)) {
            if let Some(player) = if run.has("three-symbols") { "!@#" } else { "!@#$" }.find(symbol) {
                pieces.retain(|&(_, owner)| owner != player || !run.has("last-piece"));
                pieces.push(((y, x), player));
            }
        }
    }
    Board { players, side, pieces }
}

fn distance(a: Point, b: Point, run: &Run) -> i32 {
    let shift = |(y, x): Point| if run.has("offset-rows") { x - y / 2 } else { x };
    let (dy, dx) = (a.0 - b.0, shift(a) - shift(b));
    let hexagonal = dy.abs().max(dx.abs()).max((dy + dx).abs());
    match () {
        () if run.has("other-diagonal") => dy.abs().max(dx.abs()).max((dy - dx).abs()),
        () if run.has("four-neighbours") => dy.abs() + dx.abs(),
        () if run.has("eight-neighbours") => dy.abs().max(dx.abs()),
        () if run.has("euclid") => dy * dy + dx * dx + dy * dx,
        () if run.has("small-infinity") => hexagonal.min(30),
        () => hexagonal,
    }
}

impl Board {
    fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        let side = self.side;
        (0..side * side).map(move |index| (index / side, index % side))
    }

    fn owner(&self, cell: Point) -> Option<usize> {
        self.pieces.iter().find(|piece| piece.0 == cell).map(|piece| piece.1)
    }

    fn answer(&mut self, player: usize, run: &Run) -> usize {
        let present = self.score(player, run);
        let is_absent = self.pieces.iter().all(|piece| piece.1 != player);
        if run.has("no-move") || (is_absent && run.has("absent-player")) {
            return present;
        }
        let moves: Vec<_> = self.cells().filter(|&cell| self.may_play(player, cell, run)).collect();
        let (given, mut best) = (self.pieces.clone(), None);
        for cell in moves {
            self.pieces.retain(|piece| piece.0 != cell);
            self.pieces.push((cell, player));
            let score = self.score(player, run);
            let rivals = (0..self.players).filter(|&rival| rival != player && run.has("margin"));
            let worth = score as i32 - rivals.map(|rival| self.score(rival, run) as i32).max().unwrap_or(0);
            if best.is_none_or(|(most, _, _)| worth > most || (worth == most && run.has("keep-last"))) {
                best = Some((worth, score, cell));
            }
            if !run.has("keep-trials") {
                self.pieces.clone_from(&given);
            }
        }
        self.pieces = given;
        let Some((_, score, cell)) = best else { return if run.has("zero-when-full") { 0 } else { present } };
        if run.has("keep-first") || run.has("keep-last") {
            self.pieces.push((cell, player));
        }
        if run.has("gain") { score - present } else { score }
    }

    fn may_play(&self, player: usize, cell: Point, run: &Run) -> bool {
        let is_near = |switch, with_own: bool| {
            let pieces = self.pieces.iter().filter(|piece| with_own || piece.1 != player);
            let nearest = || pieces.map(|piece| distance(piece.0, cell, run) as usize).min();
            run.number(switch).is_none_or(|most| nearest().is_none_or(|steps| steps <= most))
        };
        match self.owner(cell) {
            Some(_) => run.has("occupied"),
            None if run.has("outside-own") => !self.holds(player, cell, run),
            None if run.has("skip-last-row") => self.side < 4 || cell.0 + 1 < self.side,
            None => is_near("near-pieces", true) && is_near("near-rivals", false),
        }
    }

    fn score(&self, player: usize, run: &Run) -> usize {
        let area = (self.side * self.side) as usize;
        run.work(if run.has("search-from-every-cell") { area * area } else { area });
        if run.has("flood") {
            return self.flood(run).into_iter().filter(|&holder| holder == player).count();
        }
        if run.has("scan") {
            return self.cells().filter(|&cell| self.scan(cell, run) == Some(player)).count();
        }
        let counts = |&cell: &Point| !run.has("pieces-uncounted") || self.owner(cell).is_none();
        self.cells().filter(counts).filter(|&cell| self.holds(player, cell, run)).count()
    }

    /// Another design: one search from all the pieces gives each cell's holder.
    fn flood(&self, run: &Run) -> Vec<usize> {
        const TIED: usize = 9;
        let index = |(y, x): Point| (y * self.side + x) as usize;
        let mut cells = vec![(FAR, TIED); (self.side * self.side) as usize];
        let mut queue: VecDeque<_> = self.pieces.iter().map(|piece| piece.0).collect();
        self.pieces.iter().for_each(|&(cell, owner)| cells[index(cell)] = (0, owner));
        let mut first_holders: Vec<_> = cells.iter().map(|cell| cell.1).collect();
        while let Some((y, x)) = queue.pop_front() {
            let (steps, mut holder) = cells[index((y, x))];
            if holder == TIED && run.has("ties-stop") {
                continue;
            }
            if run.has("ties-spread-as-first") {
                holder = first_holders[index((y, x))];
            }
            for to in [(y, x - 1), (y, x + 1), (y - 1, x), (y - 1, x + 1), (y + 1, x - 1), (y + 1, x)] {
                if to.0.min(to.1) < 0 || to.0.max(to.1) >= self.side {
                    continue;
                }
                let cell = &mut cells[index(to)];
                if cell.0 == FAR {
                    (*cell, first_holders[index(to)]) = ((steps + 1, holder), holder);
                    queue.push_back(to);
                } else if cell.0 == steps + 1 && cell.1 != holder {
                    cell.1 = if cell.1 == TIED && run.has("third-breaks-tie") { holder } else { TIED };
                }
            }
        }
        cells.into_iter().map(|cell| cell.1).collect()
    }

    /// Another design: one pass over the pieces, with a flag for a tie.
    fn scan(&self, cell: Point, run: &Run) -> Option<usize> {
        let (mut least, mut holder, mut is_tied) = (FAR, None, false);
        for &(piece, owner) in &self.pieces {
            let (steps, is_rival) = (distance(cell, piece, run), holder != Some(owner));
            if steps < least {
                (least, holder, is_tied) = (steps, Some(owner), false);
            } else if steps == least {
                is_tied = match () {
                    () if run.has("last-sets-tie") => is_rival,
                    () if run.has("tie-toggles") => is_tied != is_rival,
                    () => is_tied || is_rival,
                };
            }
        }
        holder.filter(|_| !is_tied)
    }

    fn holds(&self, player: usize, cell: Point, run: &Run) -> bool {
        // For each player, the steps to their nearest piece and the number of pieces that near.
        let mut nearest = [(FAR, 0); 4];
        for &(piece, owner) in &self.pieces {
            let (steps, (least, count)) = (distance(cell, piece, run), &mut nearest[owner]);
            if steps <= *least {
                (*least, *count) = (steps, if steps < *least { 1 } else { *count + 1 });
            }
        }
        let (own, count) = nearest[player];
        let mut rivals = (0..self.players).filter(|&rival| rival != player);
        match () {
            () if own == FAR || (count > 1 && run.has("own-tie")) => false,
            () if run.has("ties") => rivals.all(|rival| own <= nearest[rival].0),
            () if run.has("ties-to-first") => rivals.all(|rival| (own, player) < (nearest[rival].0, rival)),
            () if run.has("skip-last-rival") => rivals.all(|rival| rival + 1 == self.players || own < nearest[rival].0),
            () if run.has("one-rival") => own < nearest[(player + 1) % self.players].0,
            () => rivals.all(|rival| own < nearest[rival].0),
        }
    }
}
