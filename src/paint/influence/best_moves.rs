//! Each player's best move: a star on the cell, and a label that points at it and gives the gain.

use super::InfluencePicture;
use crate::grid::{Cell, Content, Player};
use crate::influence::symbol;
use crate::paint::callouts::{self, LabelRequest, Rectangle};
use crate::paint::painter::Painter;
use crate::paint::{Label, Path, Point, RenderOptions, View};

/// On a narrower canvas, labels are smaller and leave out the word.
const WORDY_WIDTH: f64 = 520.0;
/// A label's height, as a multiple of its font size.
const LABEL_HEIGHT: f64 = 1.85;

/// Best moves that would hide each other share a star.
struct Star {
    cell: Cell,
    players: Vec<Player>,
}

impl InfluencePicture {
    /// The move to show for a player. A heat map is about one player only.
    pub(super) fn starred(&self, options: &RenderOptions, player: Player) -> Option<Cell> {
        let is_shown = options.show_best && (options.view != View::Values || player == self.chosen(options));
        self.featured[player.index()].filter(|_| is_shown)
    }

    pub(super) fn paint_best_moves(&self, painter: &mut Painter, pieces: &[(Cell, Player)]) {
        let options = painter.options;
        let projection = painter.projection;
        // A move's value stays in its cell, and the label points at the cell itself.
        let has_numbers = options.view == View::Values && self.has_numbers(painter);
        let radius = if has_numbers { painter.scale() * 0.45 } else { painter.star_radius() };
        let stars = self.stars(painter, radius);
        let previewed = self.previewed_in(&options).map(|previewed| previewed.of.1);
        for Star { cell, players } in &stars {
            if has_numbers {
                painter.frame(*cell, painter.palette.ink);
            } else if previewed != Some(*cell) {
                painter.star(*cell, players, symbol);
            }
        }
        // Labels would hide the distances, and the outline of the winning moves.
        if options.bare || options.view == View::Distances {
            return;
        }

        let is_wordy = projection.canvas.x >= WORDY_WIDTH;
        let size = if is_wordy { 14.0 } else { 12.0 };
        let mut requests = Vec::new();
        let mut texts = Vec::new();
        for (cell, player) in stars.iter().flat_map(|star| star.players.iter().map(|&player| (star.cell, player))) {
            let gain = self.analysis.best_scores()[player.index()] - self.score(player);
            let text = format!("{}+{}", if is_wordy { "best " } else { "" }, grouped(gain));
            let width = painter.surface.text_width(&text, Label { size, bold: true, colour: painter.palette.empty });
            let label_size = Point::new(width + size * 2.7, size * LABEL_HEIGHT);
            requests.push(LabelRequest { mark: Rectangle::around(projection.centre(cell), radius), label_size });
            texts.push((player, text));
        }
        let piece_radius = painter.piece_radius(pieces.len());
        let pieces: Vec<_> =
            pieces.iter().map(|&(cell, _)| Rectangle::around(projection.centre(cell), piece_radius)).collect();
        let labels = callouts::place(&requests, &projection, &pieces);
        for ((request, label), (player, text)) in requests.iter().zip(labels).zip(texts) {
            // A label gives way to the cell that is pointed at.
            let focus = options.focus.map(|cell| Rectangle::around(projection.centre(cell), painter.scale() * 0.3));
            let covers_focus =
                focus.is_some_and(|focus| focus.meets(label, 0.0) && focus.centre != request.mark.centre);
            painter.callout(label, request.mark, (player, &text), if covers_focus { 0.16 } else { 1.0 });
        }
    }

    fn stars(&self, painter: &Painter, radius: f64) -> Vec<Star> {
        let projection = &painter.projection;
        let canvas = Rectangle::between(Point::default(), projection.canvas);
        let mut stars: Vec<Star> = Vec::new();
        for player in Player::all(self.board.players()) {
            let is_in_sight = |&cell: &Cell| canvas.meets(Rectangle::around(projection.centre(cell), 0.0), 0.0);
            let Some(cell) = self.starred(&painter.options, player).filter(is_in_sight) else { continue };
            let is_close = |other: Cell| (projection.centre(other) - projection.centre(cell)).length() < radius * 0.7;
            match stars.iter_mut().find(|star| is_close(star.cell)) {
                Some(star) => star.players.push(player),
                None => stars.push(Star { cell, players: vec![player] }),
            }
        }
        stars
    }
}

impl Painter<'_> {
    /// A pill in the colour of ink, which nothing else on a board has, with a pointer to `mark`.
    fn callout(&mut self, label: Rectangle, mark: Rectangle, (player, text): (Player, &str), opacity: f64) {
        let palette = self.palette;
        let radius = label.half.y;
        let [left, right] = [-1.0, 1.0].map(|side| label.centre + Point::new((label.half.x - radius) * side, 0.0));
        let root = label.root(mark.centre);
        let toward = (mark.centre - root) * (mark.centre - root).length().max(1.0).recip();
        let mut pill = Path::default();
        let mut pointer = Path::default();
        pill.line([left, right]);
        let (base, across) = (root + toward * (radius * 0.8), toward.turned() * (radius * 0.4));
        pointer.polygon([base + across, mark.centre - toward * (mark.half.x * 0.8), base - across]);
        if opacity >= 1.0 {
            self.surface.stroke(&pill, palette.empty, 2.0 * radius + 3.0);
        }
        self.surface.fill(&pointer, palette.ink.faded(opacity));
        self.surface.stroke(&pill, palette.ink.faded(opacity), 2.0 * radius);

        let colour = palette.player(player);
        let size = 2.0 * radius / LABEL_HEIGHT;
        self.surface.fill(Path::default().circle(left, radius - 2.0), palette.empty.faded(opacity));
        self.surface.fill(Path::default().circle(left, radius - 3.0), colour.faded(opacity));
        let letter = Label { size: size * 0.95, bold: true, colour: colour.lettering().faded(opacity) };
        self.surface.write(&symbol(Content::piece(player)).to_string(), left, letter);
        let middle = label.centre + Point::new(radius * 0.78, 0.0);
        self.surface.write(text, middle, Label { size, bold: true, colour: palette.empty.faded(opacity) });
    }
}

/// "49,336", as the page writes numbers.
fn grouped(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}
