//! Many tiny boards in one input, to spare a user's pastes or a judge's tests.

use crate::grid::{Cell, Content, Grid, Player, Size};
use crate::input::{Game, Input};
use crate::judge::boards::kilani_input;
use crate::judge::compare::Difference;
use crate::judge::rules::notation::{parse, symmetries};
use crate::judge::rules::{self, Rule, Test};
use crate::judge::trials::{SMALL, trial};

/// Packing relies on Kilani's first rules, such as that walls block, so one board tests them all beforehand.
const KILANI_BASICS: &str = "1 3 2 1: .1.#.#2. ...##.#. 1.1#3#.. ###...## .#1#..#4 ##.###.#";
const LAST_KILANI_BASIC: &str = "no-wrapping";

/// A tiny input, and the rule that it tests unless it is random.
#[derive(Clone)]
pub struct Member {
    pub rule: Option<&'static Rule>,
    pub input: Input,
}

pub struct Pack {
    pub input: Input,
    /// For each member, its data sets in Influence, or its players in Kilani, from 0.
    places: Vec<Vec<usize>>,
}

/// A few inputs that test all the rules that need no large board.
pub struct Digest {
    /// The rules that cannot be packed.
    pub basics: &'static [Rule],
    /// Boards that test all the basics at once, each with its place among its [`symmetries`].
    pub screens: Vec<(usize, Input)>,
    /// The other rules' boards, in order.
    pub packs: Vec<Vec<Member>>,
}

impl Digest {
    pub fn of(game: Game, seed: u64) -> Self {
        let all = rules::of(game);
        let (screens, basics) = match game {
            Game::Influence => (Vec::new(), 0),
            Game::Kilani => {
                let turned = symmetries(&parse(game, KILANI_BASICS));
                let last = all.iter().position(|rule| rule.name == LAST_KILANI_BASIC);
                (
                    [0, turned.len() - 1].map(|place| (place, turned[place].clone())).into(),
                    last.map_or(0, |last| last + 1),
                )
            }
        };
        Self { basics: &all[..basics], screens, packs: group(members(game, seed, &all[basics..])) }
    }
}

fn members(game: Game, seed: u64, rules: &'static [Rule]) -> Vec<Member> {
    let mut members: Vec<Member> = Vec::new();
    for rule in rules {
        let inputs = match rule.test {
            Test::All(_) | Test::FirstPlayer(_) | Test::Underlying(..) => {
                rule.boards(game).iter().flat_map(orientations).collect()
            }
            // A path that is longer than a pack's sides, yet easy to paste.
            Test::Large([first, ..]) if game == Game::Kilani && rule.name != rules::LARGEST_SIDE => {
                vec![first.input(150, seed)]
            }
            Test::Any(_) | Test::Large(_) | Test::Always => Vec::new(),
        };
        members.extend(inputs.into_iter().map(|input| Member { rule: Some(rule), input }));
    }
    if game == Game::Influence {
        members.extend(SMALL.take(10).map(|index| Member { rule: None, input: trial(game, seed, index) }));
    }
    members
}

/// The order in which a Kilani program tries the directions can hide a bug on a board with room to turn.
fn orientations(input: &Input) -> Vec<Input> {
    match input {
        Input::Kilani(board) if board.size().rows > 1 => symmetries(input).into_iter().step_by(3).collect(),
        Input::Kilani(_) | Input::Influence(_) => vec![input.clone()],
    }
}

/// Splits the members, in order, into as few packs as hold them.
fn group(members: Vec<Member>) -> Vec<Vec<Member>> {
    let mut packs: Vec<Vec<Member>> = Vec::new();
    for member in members {
        let fits = |pack: &&mut Vec<Member>| {
            Pack::try_of(&[pack.as_slice(), std::slice::from_ref(&member)].concat()).is_some()
        };
        match packs.last_mut().filter(fits) {
            Some(pack) => pack.push(member),
            None => packs.push(vec![member]),
        }
    }
    packs
}

impl Pack {
    /// For members that are known to fit.
    pub fn of(members: &[Member]) -> Self {
        Self::try_of(members).expect("some of a pack's members need no more players than all of them")
    }

    /// Influence's members become data sets, and Kilani's lie side by side between walls. None if they need more
    /// than nine players.
    fn try_of(members: &[Member]) -> Option<Self> {
        let mut data_sets = Vec::new();
        let mut speeds = Vec::new();
        let mut tiles = Vec::new();
        let mut places = Vec::new();
        // Each Kilani rule has players of its own, so that a wrong number points at one rule.
        for group in members.chunk_by(|a, b| a.rule == b.rule) {
            let mut lineup = Vec::new();
            for member in group {
                if let Input::Kilani(board) = &member.input {
                    seat(&mut lineup, board.speeds());
                }
            }
            if speeds.len() + lineup.len() > Player::MAX_COUNT {
                return None;
            }
            for member in group {
                match &member.input {
                    Input::Influence(boards) => {
                        places.push((data_sets.len()..data_sets.len() + boards.len()).collect());
                        data_sets.extend_from_slice(boards);
                    }
                    Input::Kilani(board) => {
                        let seats: Vec<_> =
                            seat(&mut lineup, board.speeds()).iter().map(|seat| speeds.len() + seat).collect();
                        let reseat = |player: Player| Content::piece(Player::from_index(seats[player.index()]));
                        tiles.push(board.contents().map(|content| content.player().map_or(content, reseat)));
                        places.push(seats);
                    }
                }
            }
            speeds.extend(lineup);
        }
        let input = match members.first()?.input {
            Input::Influence(_) => Input::Influence(data_sets),
            Input::Kilani(_) => kilani_input(speeds, tile(&tiles)),
        };
        Some(Self { input, places })
    }

    /// Whether a member has a part in the number that differs.
    pub fn involves(&self, member: usize, difference: &Difference) -> bool {
        match self.input {
            Input::Influence(_) => self.places[member].contains(&difference.data_set),
            Input::Kilani(_) => difference.player.is_none_or(|player| self.places[member].contains(&player.index())),
        }
    }
}

/// For each of `speeds`, a player of `lineup` with that speed, in the same order. Adds those that are missing.
fn seat(lineup: &mut Vec<u32>, speeds: &[u32]) -> Vec<usize> {
    let mut seats: Vec<usize> = Vec::new();
    for &speed in speeds {
        let first = seats.last().map_or(0, |last| last + 1);
        seats.push((first..lineup.len()).find(|&seat| lineup[seat] == speed).unwrap_or_else(|| {
            lineup.insert(first, speed);
            first
        }));
    }
    seats
}

/// Sets the tiles in rows, with a wall between any two.
fn tile(tiles: &[Grid<Content>]) -> Grid<Content> {
    const MAX_COLUMNS: u32 = 48;
    let mut corners = Vec::new();
    let mut next = Cell::new(0, 0);
    let mut size = Size::new(0, 0);
    for Size { rows, columns } in tiles.iter().map(Grid::size) {
        if next.column > 0 && next.column + columns > MAX_COLUMNS {
            next = Cell::new(size.rows + 1, 0);
        }
        corners.push(next);
        size = Size::new(size.rows.max(next.row + rows), size.columns.max(next.column + columns));
        next.column += columns + 1;
    }
    let mut contents = Grid::filled(size, Content::WALL);
    for (tile, corner) in tiles.iter().zip(corners) {
        for (cell, content) in tile.entries() {
            contents[Cell::new(corner.row + cell.row, corner.column + cell.column)] = content;
        }
    }
    contents
}
