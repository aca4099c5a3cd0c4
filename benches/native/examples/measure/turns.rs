use std::hint::black_box;
use std::time::Instant;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use crate::Outcome;

/// The job's result, and its milliseconds.
pub fn timed<T>(job: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = black_box(job());
    (result, start.elapsed().as_secs_f64() * 1000.0)
}

/// The median of each of a contender's figures. They take turns, so that whatever disturbs one disturbs them all.
pub fn medians<Contender, const FIGURES: usize>(
    runs: usize,
    contenders: &[Contender],
    mut sample: impl FnMut(&Contender) -> Outcome<[f64; FIGURES]>,
) -> Outcome<Vec<[f64; FIGURES]>> {
    let mut samples = vec![Vec::new(); contenders.len()];
    for run in 0..runs {
        // A long run leaves the caches cold for the next, so nobody may always follow the same contender.
        let mut order: Vec<_> = (0..contenders.len()).collect();
        order.shuffle(&mut Pcg64::seed_from_u64(run as u64));
        for index in order {
            samples[index].push(sample(black_box(&contenders[index]))?);
        }
    }
    let median = |samples: &[[f64; FIGURES]], figure: usize| {
        let mut values: Vec<_> = samples.iter().map(|figures| figures[figure]).collect();
        *values.select_nth_unstable_by(runs / 2, f64::total_cmp).1
    };
    Ok(samples.iter().map(|samples| std::array::from_fn(|figure| median(samples, figure))).collect())
}
