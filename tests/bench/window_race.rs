//! Start, memory, idle load and click latency of each program, measured from outside.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::protocol::xproto::Window;

use crate::desktop::{Desktop, Process, eventually};

const STARTS: usize = 21;
const IDLE: Duration = Duration::from_secs(10);
/// What is watched around the pointer after a click.
const PATCH: u16 = 96;

const OURS: [&str; 6] = ["--level", "hard", "--scale", "2", "--opening", "zero"];
const LANGUAGES: [&str; 6] = ["en", "de", "zh", "ja", "ko", "ru"];
const PEERS: [(&str, &[&str]); 3] = [
    ("xdemineur", &["-geometry", "30x16", "-m", "99"]),
    ("sgt-mines", &["30x16n99"]),
    ("gnome-mines", &["--big"]),
];

struct Entrant {
    name: String,
    program: String,
    arguments: Vec<&'static str>,
}

/// `RETROMINES_BEFORE` adds another build of ours.
fn entrants() -> Vec<Entrant> {
    let mut entrants = Vec::new();
    for tag in LANGUAGES {
        let program = env!("CARGO_BIN_EXE_retromines").into();
        let arguments = [&OURS[..], &["--lang", tag]].concat();
        entrants.push(Entrant { name: format!("ours, {tag}"), program, arguments });
    }
    if let Ok(program) = std::env::var("RETROMINES_BEFORE") {
        entrants.push(Entrant { name: "before".into(), program, arguments: OURS.into() });
    }
    for (name, arguments) in PEERS {
        let program = format!("/usr/games/{name}");
        entrants.push(Entrant { name: name.into(), program, arguments: arguments.into() });
    }
    entrants
}

#[derive(Default)]
struct Record {
    starts: Vec<Duration>,
    pictures: Vec<Duration>,
    clicks: Vec<Duration>,
    resident_kilobytes: u64,
    idle_share: f64,
}

pub(crate) fn run() {
    let desktop = Desktop::new("1920x1080");
    let entrants = entrants();
    let mut records: Vec<_> = entrants.iter().map(|_| Record::default()).collect();
    // Taking turns spreads the machine's moods evenly.
    for round in 0..STARTS {
        for (Entrant { program, arguments, .. }, record) in entrants.iter().zip(&mut records) {
            measure(&desktop, program, arguments, round == 0, record);
        }
    }
    println!(
        "{:<12} {:>9} {:>9} {:>9} {:>7} {:>9}",
        "", "visible", "painted", "resident", "idle", "click"
    );
    for (Entrant { name, .. }, record) in entrants.iter().zip(records) {
        let (megabytes, percent) =
            (record.resident_kilobytes as f64 / 1024.0, 100.0 * record.idle_share);
        let picture = median(record.pictures);
        let (count, start, click) =
            (record.clicks.len(), median(record.starts), median(record.clicks));
        println!(
            "{name:<12} {start:>9.1?} {picture:>9.1?} {megabytes:>6.1} MB {percent:>6.2}% {click:>9.1?} (of {count})"
        );
    }
}

fn measure(
    desktop: &Desktop,
    program: &str,
    arguments: &[&str],
    watches_idle: bool,
    record: &mut Record,
) {
    eventually("an empty desktop", || desktop.top_window().is_none().then_some(()));
    let home = tempfile::TempDir::new().unwrap();
    let mut command = desktop.command(program);
    command
        .args(arguments)
        .env("RETROMINES_DATA_DIR", home.path())
        .env("GSETTINGS_BACKEND", "memory")
        .env("NO_AT_BRIDGE", "1");

    let begun = Instant::now();
    let process = Process::start(command.stderr(Stdio::null()));
    let window = eventually("a window", || desktop.top_window());
    record.starts.push(begun.elapsed());
    let is_painted = |pixels: &Vec<u32>| pixels.iter().any(|&pixel| pixel != pixels[0]);
    eventually("a picture", || patch(desktop, window).filter(is_painted));
    record.pictures.push(begun.elapsed());

    sleep(Duration::from_millis(700));
    if watches_idle {
        let before = cpu_time(&process);
        sleep(IDLE);
        record.idle_share = (cpu_time(&process) - before).div_duration_f64(IDLE);
    }
    record.clicks.extend(click(desktop, window));
    let status = fs::read_to_string(format!("/proc/{}/status", process.0.id())).unwrap();
    let resident = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB")?.parse().ok());
    record.resident_kilobytes = record.resident_kilobytes.max(resident.unwrap());
}

/// From the release of the first click, in the middle of the window, to changed pixels around it.
fn click(desktop: &Desktop, window: Window) -> Option<Duration> {
    desktop.point_at(window, middle(desktop, window));
    sleep(Duration::from_millis(100));
    desktop.set_left_button(true);
    sleep(Duration::from_millis(300));
    let (pressed, released) = (patch(desktop, window), Instant::now());
    desktop.set_left_button(false);
    while released.elapsed() < Duration::from_secs(1) {
        if patch(desktop, window) != pressed {
            return Some(released.elapsed());
        }
        sleep(Duration::from_micros(200));
    }
    None
}

/// A little off the centre, which may lie between tiles.
fn middle(desktop: &Desktop, window: Window) -> (i16, i16) {
    let (width, height) = desktop.size(window);
    (width as i16 / 2 + 7, height as i16 / 2 + 7)
}

fn patch(desktop: &Desktop, window: Window) -> Option<Vec<u32>> {
    let (x, y) = middle(desktop, window);
    desktop.pixels(window, (x - PATCH as i16 / 2, y - PATCH as i16 / 2), (PATCH, PATCH))
}

/// Of all its threads.
fn cpu_time(process: &Process) -> Duration {
    let of_thread = |thread: fs::DirEntry| {
        let schedule = fs::read_to_string(thread.path().join("schedstat")).unwrap();
        Duration::from_nanos(schedule.split(' ').next().unwrap().parse().unwrap())
    };
    fs::read_dir(format!("/proc/{}/task", process.0.id())).unwrap().flatten().map(of_thread).sum()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times.get(times.len() / 2).copied().unwrap_or_default()
}
