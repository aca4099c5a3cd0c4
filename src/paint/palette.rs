//! The colours of boards and players, for the canvas and the page alike.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use crate::grid::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    Light,
    Dark,
}

/// Red, green, blue and opacity. Printed and serialised as CSS.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const COLOUR_TYPE: &str = "export type Colour = string;";

impl Colour {
    const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// This colour moved towards `other`: not at all at 0, all the way at 1.
    pub fn mix(self, other: Self, amount: f64) -> Self {
        let blend = |from: u8, to: u8| (f64::from(from) * (1.0 - amount) + f64::from(to) * amount).round() as u8;
        Self(std::array::from_fn(|channel| blend(self.0[channel], other.0[channel])))
    }

    pub fn faded(mut self, opacity: f64) -> Self {
        self.0[3] = (opacity * 255.0) as u8;
        self
    }

    /// Black or white, whichever reads better on this colour.
    pub fn lettering(self) -> Self {
        // A square stands in for the sRGB curve; the tests hold the result to the real contrast formula.
        let [red, green, blue, _] = self.0.map(|channel| (f64::from(channel) / 255.0).powi(2));
        Self::hex(if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.21 { 0x00_00_00 } else { 0xff_ff_ff })
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:08x}", u32::from_be_bytes(self.0))
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The players' colours are Paul Tol's "muted" scheme, moved lighter or darker to stand out in each theme.
pub struct Palette {
    pub players: [Colour; Player::MAX_COUNT],
    pub empty: Colour,
    pub wall: Colour,
    pub ink: Colour,
    pub quiet_ink: Colour,
    pub alarm: Colour,
    /// From early to late, rising steadily in darkness so that it reads without colour vision.
    time: [Colour; 5],
}

const LIGHT: Palette = Palette {
    players: colours([
        0xbf_52_66, 0x33_22_88, 0xbd_9a_2c, 0x11_77_33, 0x4f_a8_d8, 0x88_22_55, 0x3a_a5_93, 0x74_74_1f, 0xaa_44_99,
    ]),
    empty: Colour::hex(0xff_ff_ff),
    wall: Colour::hex(0x6f_6e_69),
    ink: Colour::hex(0x1e_20_28),
    quiet_ink: Colour::hex(0x68_68_66),
    alarm: Colour::hex(0xd9_2b_04),
    time: colours([0xfc_ef_b4, 0xb4_dd_9c, 0x5c_bd_b4, 0x3f_84_bd, 0x3c_3c_91]),
};

const DARK: Palette = Palette {
    players: colours([
        0xe8_8b_9b, 0x8f_86_f2, 0xe0_cc_70, 0x4c_b5_6d, 0x88_cc_ee, 0xb8_3f_78, 0x55_cb_b8, 0xa3_a3_3a, 0xd9_86_d6,
    ]),
    empty: Colour::hex(0x25_27_2e),
    wall: Colour::hex(0x69_6c_76),
    ink: Colour::hex(0xf0_ef_ea),
    quiet_ink: Colour::hex(0xa4_a5_ab),
    alarm: Colour::hex(0xff_6b_45),
    time: colours([0xee_e0_a0, 0xa2_cc_8c, 0x52_ad_a5, 0x3f_7c_b4, 0x48_46_a0]),
};

const fn colours<const N: usize>(codes: [u32; N]) -> [Colour; N] {
    let mut colours = [Colour([0; 4]); N];
    let mut index = 0;
    while index < N {
        colours[index] = Colour::hex(codes[index]);
        index += 1;
    }
    colours
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    pub fn player(&self, player: Player) -> Colour {
        self.players[player.index()]
    }

    /// A wash of the player's colour over an empty cell.
    pub fn tint(&self, player: Player, strength: f64) -> Colour {
        self.empty.mix(self.player(player), strength)
    }

    /// The colour for a point in time, from 0 to 1.
    pub fn time(&self, fraction: f64) -> Colour {
        let place = fraction * (self.time.len() - 1) as f64;
        let stop = (place as usize).min(self.time.len() - 2);
        self.time[stop].mix(self.time[stop + 1], place - stop as f64)
    }
}
