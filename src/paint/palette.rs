//! The colours of boards and players, for the canvas and the page alike.

use serde::Deserialize;

use super::Colour;
use super::colour::{Oklch, oklch};
use crate::grid::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    Light,
    Dark,
}

/// The strength of [`Palette::tone`] for cells that stand out of their region.
pub const STRONG: f32 = 1.75;

pub struct Palette {
    /// Hue alone cannot keep nine apart without full colour vision, so they differ in lightness too.
    players: [Oklch; Player::MAX_COUNT],
    /// A region's lightness and chroma far from its piece and at it, for a player of `middle_lightness`.
    far: Oklch,
    near: Oklch,
    middle_lightness: f32,
    /// How much of a player's own lightness their region takes on, far away and at a piece.
    leaning: [f32; 2],
    /// The strength of a tone that is barely more than an empty cell.
    pub faint: f32,
    /// Of numbers in a region, and of marks on the paper.
    lettering_lightness: f32,
    marking_lightness: f32,
    /// From least to greatest. Lightness falls steadily, so that it reads without colour vision.
    heat: [Oklch; 2],
    /// The page behind the board. It shows in the gaps between cells.
    pub paper: Colour,
    pub empty: Colour,
    pub tie: Colour,
    pub lit_tie: Colour,
    pub wall: Colour,
    pub ink: Colour,
    pub quiet_ink: Colour,
    pub alarm: Colour,
}

const LIGHT: Palette = Palette {
    players: [
        oklch(0.58, 0.19, 8.0),
        oklch(0.45, 0.21, 276.0),
        oklch(0.79, 0.17, 76.0),
        oklch(0.50, 0.16, 150.0),
        oklch(0.73, 0.11, 250.0),
        oklch(0.61, 0.11, 329.0),
        oklch(0.36, 0.12, 64.0),
        oklch(0.82, 0.14, 182.0),
        oklch(0.64, 0.19, 116.0),
    ],
    far: oklch(0.935, 0.034, 0.0),
    near: oklch(0.83, 0.10, 0.0),
    middle_lightness: 0.57,
    leaning: [0.1, 0.33],
    faint: -0.22,
    lettering_lightness: 0.36,
    marking_lightness: 0.48,
    heat: [oklch(0.95, 0.09, 100.0), oklch(0.60, 0.15, 295.0)],
    paper: Colour::hex(0xff_ff_ff),
    empty: Colour::hex(0xf2_f3_f6),
    tie: Colour::hex(0xe8_ea_ee),
    lit_tie: Colour::hex(0xd0_d4_db),
    wall: Colour::hex(0x3f_44_4f),
    ink: Colour::hex(0x1a_1d_24),
    quiet_ink: Colour::hex(0x62_69_7a),
    alarm: Colour::hex(0xc8_28_1a),
};

const DARK: Palette = Palette {
    players: [
        oklch(0.66, 0.17, 8.0),
        oklch(0.63, 0.17, 276.0),
        oklch(0.86, 0.17, 80.0),
        oklch(0.81, 0.15, 164.0),
        oklch(0.70, 0.16, 226.0),
        oklch(0.55, 0.18, 332.0),
        oklch(0.74, 0.14, 56.0),
        oklch(0.92, 0.12, 200.0),
        oklch(0.52, 0.16, 114.0),
    ],
    far: oklch(0.37, 0.08, 0.0),
    near: oklch(0.53, 0.15, 0.0),
    middle_lightness: 0.70,
    leaning: [0.45, 0.55],
    faint: -0.6,
    lettering_lightness: 0.995,
    marking_lightness: 0.8,
    heat: [oklch(0.86, 0.14, 100.0), oklch(0.42, 0.15, 295.0)],
    paper: Colour::hex(0x14_16_1b),
    empty: Colour::hex(0x22_25_2d),
    tie: Colour::hex(0x2b_2f_38),
    lit_tie: Colour::hex(0x55_5b_69),
    wall: Colour::hex(0x03_04_05),
    ink: Colour::hex(0xec_ee_f2),
    quiet_ink: Colour::hex(0x9a_a1_b0),
    alarm: Colour::hex(0xff_7a_66),
};

/// The chroma of a player whose region has the palette's own.
const USUAL_CHROMA: f32 = 0.16;

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    /// The colour of the player's pieces.
    pub fn player(&self, player: Player) -> Colour {
        self.players[player.index()].to_srgb()
    }

    pub fn players(&self) -> [Colour; Player::MAX_COUNT] {
        self.players.map(Oklch::to_srgb)
    }

    /// The colour of the player's region: far from a piece at `strength` 0, and at one at 1.
    pub fn tone(&self, player: Player, strength: f32) -> Colour {
        let own = self.players[player.index()];
        let Oklch { lightness, chroma, .. } = self.far.towards(self.near, strength);
        let [far, near] = self.leaning;
        let lean =
            (own.lightness - self.middle_lightness) * (far + (near - far) * strength) * (1.0 + strength.min(0.0));
        oklch(lightness + lean, chroma * (own.chroma / USUAL_CHROMA).min(1.1), own.hue).to_srgb()
    }

    /// For numbers in each player's region.
    pub fn letterings(&self) -> [Colour; Player::MAX_COUNT] {
        self.players.map(|own| Oklch { lightness: self.lettering_lightness, ..own }.to_srgb())
    }

    /// For thin lines and small text on the paper.
    pub fn marking(&self, player: Player) -> Colour {
        Oklch { lightness: self.marking_lightness, ..self.players[player.index()] }.to_srgb()
    }

    /// The colour of a number that is nobody's, from 0 for the least to 1 for the greatest.
    pub fn heat(&self, fraction: f32) -> Colour {
        self.heat[0].towards(self.heat[1], fraction).to_srgb()
    }
}
