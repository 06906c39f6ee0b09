//! What only a real window shows: the delay of a reload, the cost of idling, and memory.
//!
//! Each window runs in a process of its own. Its figures come from Linux's `/proc`.

use std::path::Path;
use std::process::{self, Command};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use bevy::prelude::*;
use litview_app::{Files, HostPlugin};
use litview_editor::{Action, Editor};
use litview_lit::{Layout, Lit};
use litview_room::{Loader, OpenOptions, Progress, Room};
use litview_viewer::Preview;
use litview_windowing::{OrbitCamera, Waker, window_app};
use serde::{Deserialize, Serialize};

use crate::GROWTH;
use crate::lights::nudged;
use crate::row::{Row, median};
use crate::village::Village;

/// The first argument of a process that is one window.
pub const CHILD: &str = "--window";
const RELOADS: usize = 1000;
const IDLE: Duration = Duration::from_secs(10);
/// With no frame for this long, the window has come to rest.
const QUIET: Duration = Duration::from_millis(3500);

#[derive(Default, Serialize, Deserialize)]
struct Figures {
    /// The peak before there is a window, and so without the adapter's copies.
    loading_bytes: f64,
    peak_bytes: f64,
    reload: Duration,
    idle_share: f64,
    frames_per_second: f64,
    /// After a tenth of the reloads, and after all of them.
    resident_bytes: [f64; 2],
}

pub fn rows(village: &Village, town: &Village) -> Result<Vec<Row>> {
    let empty = in_a_window(&[])?;
    let figures = in_a_window(&[&village.loose_lit, Path::new("all")])?;
    let [small, large] = [figures.peak_bytes, in_a_window(&[&town.loose_lit])?.peak_bytes]
        .map(|it| it - empty.peak_bytes);
    let loading = figures.loading_bytes - empty.loading_bytes;
    let [early, late] = figures.resident_bytes;
    Ok(vec![
        Row::time("Save of a LIT → new lights handed to the renderer", figures.reload, 10.0),
        Row::new("Idle", 100.0 * figures.idle_share, 1.0, "% of a core"),
        Row::new(
            format!(
                "Redraws while lights are animated ({:.1} Hz), off 30 Hz",
                figures.frames_per_second
            ),
            (figures.frames_per_second - 30.0).abs(),
            1.0,
            "Hz",
        ),
        Row::new(
            format!(
                "Peak memory above the empty window ({:.0} MB), over the unpacked files",
                small / 1e6
            ),
            small / village.unpacked_bytes as f64,
            2.0,
            "×",
        ),
        Row::new(
            format!("↳ ten times the room ({:.0} MB)", large / 1e6),
            large / small,
            GROWTH,
            "×",
        ),
        Row::new(
            format!(
                "Peak memory of loading alone ({:.0} MB), over the unpacked files",
                loading / 1e6
            ),
            loading / village.unpacked_bytes as f64,
            2.0,
            "×",
        ),
        Row::new("Memory after 1000 reloads, over that after 100", late / early, 1.02, "×"),
    ])
}

fn in_a_window(arguments: &[&Path]) -> Result<Figures> {
    let settings = tempfile::tempdir()?;
    let mut command = Command::new(env::current_exe()?);
    let output = command
        .arg(CHILD)
        .args(arguments)
        .env("LITVIEW_SETTINGS", settings.path().join("s"))
        .output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// What the window tells the thread that measures it.
struct Frame {
    at: Instant,
    is_new_lights: bool,
}

type Order = Box<dyn FnOnce(&mut World) + Send>;

/// Opens a window on `lit`, prints its figures and ends the process.
pub fn run(lit: Option<&Path>, measures_all: bool) -> Result<()> {
    let mut loader = Loader::default();
    let room = match lit {
        Some(path) => loader.load(path, &OpenOptions::default(), &Progress::default())?,
        None => Room::from_lit("empty", Lit::new(Layout::Pc, Vec::new())),
    };
    let loading_bytes = memory("VmHWM")?;
    let (frame_sender, frames) = mpsc::channel();
    let (orders, order_receiver) = mpsc::channel::<Order>();
    let mut app = window_app(Some(UVec2::new(800, 480)))?;
    app.insert_resource(Preview(Editor::new(room)))
        .insert_resource(Files::<Preview>::new(loader))
        .add_plugins(HostPlugin::default())
        .insert_non_send(order_receiver)
        .add_systems(First, |world: &mut World| {
            let orders: Vec<_> = world.non_send::<Receiver<Order>>().try_iter().collect();
            orders.into_iter().for_each(|order| order(world));
        })
        .add_systems(Last, move |preview: Res<Preview>, mut seen: Local<Option<Instant>>| {
            let reload = preview.last_reload().map(|reload| reload.at);
            let is_new_lights = std::mem::replace(&mut *seen, reload) != reload;
            frame_sender.send(Frame { at: Instant::now(), is_new_lights }).ok();
        });
    let driver = Driver { frames, orders, waker: app.world().resource::<Waker>().clone() };
    let lit = lit.filter(|_| measures_all).map(Path::to_owned);
    thread::spawn(move || match driver.measure(lit.as_deref()) {
        Ok(figures) => {
            println!("{}", serde_json::json!(Figures { loading_bytes, ..figures }));
            process::exit(0)
        }
        Err(error) => {
            eprintln!("{error:#}");
            process::exit(1)
        }
    });
    app.run();
    Ok(())
}

struct Driver {
    frames: Receiver<Frame>,
    orders: Sender<Order>,
    waker: Waker,
}

impl Driver {
    fn measure(&self, path: Option<&Path>) -> Result<Figures> {
        self.frames.iter().nth(3);
        self.wait_for_rest();
        let mut figures = Figures { peak_bytes: memory("VmHWM")?, ..default() };
        let Some(path) = path else { return Ok(figures) };

        let busy = processor_time()?;
        thread::sleep(IDLE);
        figures.idle_share = (processor_time()? - busy).div_duration_f64(IDLE);

        // The rest is about everything but drawing, which a software renderer would drown.
        self.order(|world| {
            for mut camera in world.query::<&mut OrbitCamera>().iter_mut(world) {
                *camera = OrbitCamera::looking(Vec3::Y * 1e5, Vec3::new(1.0, 2e5, 0.0), 50.0);
            }
        });
        let mut lit = Lit::read(&fs::read(path)?)?;
        let mut save = || -> Result<Duration> {
            lit = nudged(&lit);
            let bytes = lit.to_bytes()?;
            let start = Instant::now();
            fs::write(path, bytes)?;
            Ok(self.frames.iter().find(|frame| frame.is_new_lights).context("no reload")?.at
                - start)
        };
        figures.reload = median(21, |_| {
            self.wait_for_rest();
            save()
        })?;
        for (resident, reloads) in
            figures.resident_bytes.iter_mut().zip([RELOADS / 10, RELOADS - RELOADS / 10])
        {
            (0..reloads).try_for_each(|_| save().map(drop))?;
            *resident = memory("VmRSS")?;
        }

        // Software cannot fill even the smallest real window 30 times a second.
        self.order(|world| {
            for mut window in world.query::<&mut Window>().iter_mut(world) {
                window.resize_constraints = default();
                window.resolution.set(320.0, 200.0);
            }
        });
        self.wait_for_rest();
        self.order(|world| world.resource_mut::<Preview>().apply(Action::SetPlaying(true)));
        thread::sleep(IDLE);
        figures.frames_per_second = self.frames.try_iter().count() as f64 / IDLE.as_secs_f64();
        Ok(figures)
    }

    fn order(&self, order: impl FnOnce(&mut World) + Send + 'static) {
        self.orders.send(Box::new(order)).ok();
        self.waker.wake();
    }

    fn wait_for_rest(&self) {
        while self.frames.recv_timeout(QUIET).is_ok() {}
    }
}

pub fn memory(key: &str) -> Result<f64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find(|line| line.starts_with(key)).context("no such line")?;
    Ok(1024.0 * line.split_whitespace().nth(1).context("no figure")?.parse::<f64>()?)
}

/// Of all threads, in user and system mode, which Linux counts in hundredths of a second.
fn processor_time() -> Result<Duration> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let ticks = stat.rsplit(')').take(1).flat_map(str::split_whitespace).skip(11).take(2);
    Ok(Duration::from_millis(10 * ticks.map(str::parse::<u64>).sum::<Result<u64, _>>()?))
}
