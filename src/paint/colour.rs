//! Colours as a canvas takes them, and as the eye sees them.

use std::fmt;

use serde::{Serialize, Serializer};

/// Red, green, blue and opacity. Printed and serialised as CSS.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const COLOUR_TYPE: &str = "export type Colour = string;";

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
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

/// A colour in OKLCH, where equal steps look equal. Shades that are mixed in sRGB come out muddy.
#[derive(Clone, Copy, Debug)]
pub struct Oklch {
    pub lightness: f32,
    pub chroma: f32,
    /// In degrees.
    pub hue: f32,
}

pub const fn oklch(lightness: f32, chroma: f32, hue: f32) -> Oklch {
    Oklch { lightness, chroma, hue }
}

impl Oklch {
    /// This colour at 0 and `other` at 1. The line goes on past both.
    pub fn towards(self, other: Self, amount: f32) -> Self {
        let blend = |from: f32, to: f32| from + (to - from) * amount;
        oklch(blend(self.lightness, other.lightness), blend(self.chroma, other.chroma), blend(self.hue, other.hue))
    }

    /// A colour that a screen cannot show keeps its lightness and its hue, and loses chroma.
    pub fn to_srgb(self) -> Colour {
        let (sine, cosine) = self.hue.to_radians().sin_cos();
        let mut chromas = (0..=20_u8).map(|cut| self.chroma * (1.0 - f32::from(cut) / 20.0));
        let linear = |chroma: f32| linear_srgb(self.lightness, chroma * cosine, chroma * sine);
        let shown = chromas.find(|&chroma| linear(chroma).iter().all(|channel| (0.0..=1.0).contains(channel)));
        let [red, green, blue] = linear(shown.unwrap_or(0.0)).map(|light| {
            let encoded = if light < 0.003_131 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 };
            (encoded * 255.0).round() as u8
        });
        Colour([red, green, blue, u8::MAX])
    }
}

/// From Oklab, by the two matrices that define it.
fn linear_srgb(lightness: f32, a: f32, b: f32) -> [f32; 3] {
    let cones = [[0.396_338, 0.215_804], [-0.105_561, -0.063_854], [-0.089_484, -1.291_486]];
    let [long, medium, short] = cones.map(|[of_a, of_b]| (lightness + of_a * a + of_b * b).powi(3));
    [[4.076_742, -3.307_712, 0.230_97], [-1.268_438, 2.609_757, -0.341_319], [-0.004_196, -0.703_419, 1.707_615]]
        .map(|row| row[0] * long + row[1] * medium + row[2] * short)
}
