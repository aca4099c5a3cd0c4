use super::*;
use crate::paint::palette::STRONG;

const THEMES: [Theme; 2] = [Theme::Light, Theme::Dark];

/// In linear sRGB: full vision, and the model of Machado, Oliveira and Fernandes for each missing kind of cone.
const VISIONS: [[[f64; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];

/// About the least difference in Oklab that can be seen.
const NOTICEABLE: f64 = 0.02;

fn linear(Colour([red, green, blue, _]): Colour) -> [f64; 3] {
    [red, green, blue].map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4))
}

fn times(matrix: [[f64; 3]; 3], vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| (0..3).map(|index| row[index] * vector[index]).sum())
}

fn oklab(light: [f64; 3]) -> [f64; 3] {
    let to_cones = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
    let from_cones = [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
    times(from_cones, times(to_cones, light.map(|channel| channel.clamp(0.0, 1.0))).map(f64::cbrt))
}

fn least_difference(colours: &[Colour]) -> f64 {
    let mut least = f64::MAX;
    for vision in VISIONS {
        let seen: Vec<_> = colours.iter().map(|&colour| oklab(times(vision, linear(colour)))).collect();
        for (index, one) in seen.iter().enumerate() {
            for other in &seen[..index] {
                least = least.min((0..3).map(|axis| (one[axis] - other[axis]).powi(2)).sum::<f64>().sqrt());
            }
        }
    }
    least
}

fn contrast(one: Colour, other: Colour) -> f64 {
    let luminance = |colour| times([[0.2126, 0.7152, 0.0722]; 3], linear(colour))[0] + 0.05;
    (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
}

#[test]
fn nine_players_stay_apart_with_any_colour_vision() {
    for palette in THEMES.map(Palette::of) {
        let tones = |strength| Player::all(9).map(|player| palette.tone(player, strength)).collect::<Vec<_>>();
        let least = [palette.players().to_vec(), tones(STRONG), tones(0.6)].map(|colours| least_difference(&colours));
        assert!(least[0] > 3.5 * NOTICEABLE && least[1] > 2.0 * NOTICEABLE && least[2] > NOTICEABLE, "{least:?}");
    }
}

#[test]
fn symbols_and_numbers_read_on_every_players_colours() {
    for palette in THEMES.map(Palette::of) {
        for player in Player::all(9) {
            let piece = palette.player(player);
            assert!(contrast(piece, piece.lettering()) >= 4.5, "{piece}");
            assert!(contrast(palette.paper, palette.marking(player)) >= 4.5, "{piece}");
            assert!(contrast(palette.tone(player, 1.0), palette.letterings()[player.index()]) >= 3.0, "{piece}");
        }
    }
}
