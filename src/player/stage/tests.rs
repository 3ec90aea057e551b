//! Speed, pacing and bands together, on simulated devices.

use super::bands::Bands;
use super::pacing::{Pacing, Timing};
use super::speed::{Quality, Speed, Work};
use super::survey::survey;
use glam::{UVec2, uvec2};

const LAPTOP: UVec2 = uvec2(970, 460);
const FULL_HD: UVec2 = uvec2(1920, 1080);

#[derive(Clone, Copy, Debug)]
struct Device {
    fixed_ms: f32,
    ms_per_megapixel: f32,
}

fn device(fixed_ms: f32, ms_per_megapixel: f32) -> Device {
    Device {
        fixed_ms,
        ms_per_megapixel,
    }
}

impl Device {
    fn ms(self, size: UVec2) -> f32 {
        self.fixed_ms + self.ms_per_megapixel * size.element_product() as f32 / 1e6
    }
}

fn work(size: UVec2, quality: Quality) -> Work {
    Work {
        size,
        quality,
        cost: 1.0,
    }
}

/// Plays on each device in turn, with timings that are out by up to 5%. Returns the last one's frames.
fn play(devices: &[Device], size: UVec2) -> Vec<Work> {
    let (mut speed, mut pacing) = (Speed::default(), Pacing::default());
    let mut random = fastrand::Rng::with_seed(16);
    let mut frames = Vec::new();
    for device in devices {
        frames.clear();
        for _ in 0..400 {
            let noise = 0.95 + 0.1 * random.f32();
            let [draft, finished] = [Quality::Draft, Quality::Final].map(|each| work(size, each));
            let chosen = pacing.choose(&speed, draft, finished, 1.0);
            match pacing.timing(&speed) {
                Timing::None => {}
                Timing::Fixed => speed.record_fixed(device.fixed_ms * noise),
                Timing::Pixels => speed.record(chosen, 1, device.ms(chosen.size) * noise),
            }
            frames.push(chosen);
        }
    }
    frames
}

#[test]
fn late_frames_shrink_a_picture_that_seems_quick_until_frames_are_prompt_again() {
    let (mut speed, mut pacing) = (Speed::default(), Pacing::default());
    let [draft, finished] = [Quality::Draft, Quality::Final].map(|each| work(LAPTOP, each));
    speed.record_sample(finished, 1.0);
    let mut width_after = |frames: u32, interval_ms: f64| {
        (0..frames).for_each(|_| pacing.record_interval(interval_ms));
        pacing.choose(&speed, draft, finished, 1.0).size.x
    };
    assert_eq!(width_after(2, 300.0), 970);
    assert_eq!(width_after(100, 33.4), 970);
    assert_eq!(width_after(3, 45.0), 600);
    assert_eq!(width_after(100, 28.0), 600);
    assert_eq!(width_after(60, 16.7), 970);
}

#[test]
fn antialiasing_goes_only_while_a_shrunken_picture_is_still_late() {
    let (mut speed, mut pacing) = (Speed::default(), Pacing::default());
    let [draft, finished] = [Quality::Draft, Quality::Final].map(|each| work(LAPTOP, each));
    speed.record_sample(finished, 50.0);
    let mut after = |frames: u32, interval_ms: f64| {
        (0..frames).for_each(|_| pacing.record_interval(interval_ms));
        let chosen = pacing.choose(&speed, draft, finished, 1.0);
        (chosen.size.x, chosen.quality)
    };
    assert_eq!(after(2, 300.0), (600, Quality::Draft));
    assert_eq!(after(100, 33.4), (600, Quality::Draft));
    assert_eq!(after(3, 50.0), (600, Quality::Rough));
    assert_eq!(after(100, 30.0), (600, Quality::Rough));
    assert_eq!(after(4, 6.0), (600, Quality::Rough));
    assert_eq!(after(40, 16.7), (600, Quality::Draft));
}

#[test]
fn a_moving_picture_settles_as_large_as_its_pixels_allow() {
    let cases = [
        ("a GPU", vec![device(0.5, 1.0)], FULL_HD, 1920..=1920),
        (
            "a GPU with a slow round trip",
            vec![device(6.0, 1.0)],
            FULL_HD,
            1920..=1920,
        ),
        (
            "a very slow round trip",
            vec![device(20.0, 1.0)],
            FULL_HD,
            1920..=1920,
        ),
        (
            "a light scene with no GPU",
            vec![device(1.0, 15.0)],
            LAPTOP,
            970..=970,
        ),
        (
            "the park with no GPU",
            vec![device(18.0, 120.0)],
            LAPTOP,
            600..=600,
        ),
        ("a black hole", vec![device(1.0, 2400.0)], LAPTOP, 170..=270),
        (
            "a fixed cost that rises",
            vec![device(1.0, 10.0), device(30.0, 10.0)],
            LAPTOP,
            970..=970,
        ),
        (
            "a chapter after a heavy one",
            vec![device(1.0, 900.0), device(1.0, 5.0)],
            LAPTOP,
            970..=970,
        ),
    ];
    for (name, devices, size, widths) in cases {
        let frames = play(&devices, size);
        let last = frames[frames.len() - 1];
        assert!(widths.contains(&last.size.x), "{name}: {last:?}");
        let is_same = |frame: &Work| (frame.size, frame.quality) == (last.size, last.quality);
        assert!(frames[250..].iter().all(is_same), "{name} flickers");
    }
}

#[test]
fn a_slow_round_trip_does_not_cost_a_fast_gpu_its_quality() {
    for fixed_ms in [0.0, 3.0, 5.5, 6.0, 6.5, 12.0] {
        let frames = play(&[device(fixed_ms, 1.0)], FULL_HD);
        assert!(
            frames[30..]
                .iter()
                .all(|frame| frame.quality == Quality::Final),
            "{fixed_ms}"
        );
    }
}

/// Surveys and draws a 1080p picture whose cost lies in this share of its rows. Returns the longest
/// single wait, and the whole time.
fn draw_unknown(speed: &mut Speed, device: Device, busy_share: f32) -> (f32, f32) {
    let (whole, mut waits) = (work(FULL_HD, Quality::Final), Vec::new());
    let mut time = |sample: Work| {
        waits.push(device.ms(sample.size));
        Ok::<_, ()>(device.ms(sample.size))
    };
    survey(speed, whole, &mut time).unwrap();
    let mut bands = Bands::new(speed, whole, true, FULL_HD.y);
    let (mut covered, first_busy) = (0, ((1.0 - busy_share) * FULL_HD.y as f32) as u32);
    while !bands.is_finished() {
        let rows = bands.next_rows();
        assert_eq!(std::mem::replace(&mut covered, rows.end), rows.start);
        let busy_rows = rows.filter(|&row| row >= first_busy).count() as f32 / busy_share;
        waits.push(device.ms(uvec2(FULL_HD.x, busy_rows as u32)));
        bands.advance(waits[waits.len() - 1], speed.fixed_ms());
    }
    assert_eq!(covered, FULL_HD.y);
    speed.record(whole, bands.drawn, bands.elapsed_ms);
    (
        waits.iter().copied().fold(0.0, f32::max),
        waits.iter().sum(),
    )
}

#[test]
fn code_of_unknown_cost_never_holds_the_page_for_long() {
    for rate in [1.0, 20.0, 60.0, 150.0, 600.0, 2400.0, 20_000.0] {
        for busy_share in [1.0, 0.2] {
            let (device, mut speed) = (device(0.3, rate), Speed::default());
            let (longest_ms, _) = draw_unknown(&mut speed, device, busy_share);
            assert!(longest_ms < 250.0, "{device:?}: {longest_ms}");
        }
    }
}

#[test]
fn nor_when_a_parameter_makes_it_a_hundred_times_slower() {
    let mut speed = Speed::default();
    draw_unknown(&mut speed, device(0.3, 24.0), 1.0);
    let (longest_ms, _) = draw_unknown(&mut speed, device(0.3, 2400.0), 1.0);
    assert!(longest_ms < 250.0, "{longest_ms}");
}

#[test]
fn surveys_and_bands_add_under_a_tenth() {
    for rate in [10.0, 60.0, 150.0, 2400.0] {
        let (device, mut speed) = (device(0.3, rate), Speed::default());
        draw_unknown(&mut speed, device, 1.0);
        let (_, total_ms) = draw_unknown(&mut speed, device, 1.0);
        assert!(
            total_ms < 1.1 * device.ms(FULL_HD),
            "{device:?}: {total_ms}"
        );
    }
}

#[test]
fn a_busy_machine_is_not_taken_for_a_slow_shader() {
    let (device, mut speed) = (device(0.3, 20.0), Speed::default());
    let whole = work(LAPTOP, Quality::Draft);
    draw_unknown(&mut speed, device, 1.0);
    let before_ms = speed.pixel_ms(whole);
    // Three samples in a row each queue behind 15 ms of the browser's own drawing.
    let mut delays = [15.0; 3].into_iter();
    let mut time =
        |sample: Work| Ok::<_, ()>(device.ms(sample.size) + delays.next().unwrap_or(0.0));
    survey(&mut speed, whole, &mut time).unwrap();
    assert_eq!(speed.pixel_ms(whole), before_ms);
}

#[test]
fn nor_for_a_longer_fixed_time() {
    let mut speed = Speed::default();
    for elapsed_ms in [90.0, 25.0, 10.0, 24.0, 30.0, 28.0, 11.0] {
        speed.record_fixed(elapsed_ms);
        assert!(speed.fixed_ms() <= 11.0);
    }
    assert!(speed.knows_fixed_cost());
    assert_eq!(speed.fixed_ms(), 11.0);
}
