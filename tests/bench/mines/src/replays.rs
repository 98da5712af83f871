//! Reading a replay and working out its figures, beside the peer.

use std::fs;
use std::path::Path;

use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, EvfVideo, MvfVideo, RmvVideo};
use retromines::probes::replay_figures;

use crate::clock::Times;

const ROUNDS: usize = 20;

/// The solved 3BV and the ZiNi.
fn peers_figures(extension: &str, bytes: &[u8]) -> Option<(usize, usize)> {
    macro_rules! figures {
        ($format:ident) => {{
            let mut video = $format::new(bytes.to_vec(), "");
            video.parse().ok()?;
            video.data.analyse();
            video.data.set_current_time(1e9);
            Some((video.data.get_bbbv_solved().ok()?, ms_toollib::cal_zini(&video.data.board)))
        }};
    }
    match extension {
        "avf" => figures!(AvfVideo),
        "evf" => figures!(EvfVideo),
        "mvf" => figures!(MvfVideo),
        "rmv" => figures!(RmvVideo),
        _ => None,
    }
}

/// Only the files count on which both agree.
pub fn read(folder: &Path) -> anyhow::Result<()> {
    let (mut ours, mut theirs, mut files) = (Times::default(), Times::default(), 0);
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let (bytes, extension) =
            (fs::read(&path)?, path.extension().unwrap_or_default().to_string_lossy());
        let peers =
            std::panic::catch_unwind(|| peers_figures(&extension, &bytes)).unwrap_or_default();
        if peers.is_some() && peers == replay_figures(&bytes) {
            files += 1;
            for _ in 0..ROUNDS {
                ours.measure(|| replay_figures(&bytes));
                theirs.measure(|| peers_figures(&extension, &bytes));
            }
        }
    }
    println!(
        "{files} files\n  retromines: {ours}\n  ms_toollib: {theirs}: {:.1} times as long",
        theirs.mean() / ours.mean()
    );
    Ok(())
}
