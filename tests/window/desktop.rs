//! The executable in a real window, on an X server of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use image::RgbImage;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

use crate::support::{Folder, is_near};

/// Only a window that will never get there waits this long.
const GIVE_UP: Duration = Duration::from_secs(120);

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    litview: Running,
    _server: Running,
    display: String,
    window: String,
}

impl Desktop {
    /// Runs litview in `folder`, filling a screen of 1280 × 720.
    pub fn open(folder: &Folder, arguments: &str) -> Self {
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped())
            .spawn();
        let mut server = Running(server.expect("Xvfb is missing: run scripts/test"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let litview = Running(folder.command(arguments).env("DISPLAY", &display).spawn().unwrap());
        let mut desktop = Self { litview, _server: server, display, window: String::new() };
        desktop.window = desktop.wait("a window", |desktop| {
            desktop.xdotool("search --onlyvisible --name litview").lines().next().map(String::from)
        });
        desktop.xdotool(&format!("windowmove {0} 0 0 windowfocus --sync {0}", desktop.window));
        desktop
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .output();
        String::from_utf8(output.expect("xdotool is missing: run scripts/test").stdout).unwrap()
    }

    /// Runs xdotool while litview is stopped, so that all of the input arrives in one frame.
    pub fn while_stalled(&self, arguments: &str) {
        let signal = |name: &str| {
            let command = format!("kill -{name} {}", self.litview.0.id());
            assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
        };
        signal("STOP");
        self.xdotool(arguments);
        signal("CONT");
    }

    /// Marks the window as a window manager does when it minimises one, but leaves it in sight.
    pub fn mark_minimised(&self) {
        let status = Command::new("xprop")
            .args(["-id", &self.window, "-f", "_NET_WM_STATE", "32a"])
            .args(["-set", "_NET_WM_STATE", "_NET_WM_STATE_HIDDEN"])
            .env("DISPLAY", &self.display)
            .status();
        assert!(status.expect("xprop is missing: run scripts/test").success());
    }

    /// Sends what a window manager sends for a click on the window's X.
    pub fn click_close_button(&self) {
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let atom = |name: &[u8]| server.intern_atom(false, name).unwrap().reply().unwrap().atom;
        let window = self.window.parse().unwrap();
        let data = [atom(b"WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let message = ClientMessageEvent::new(32, window, atom(b"WM_PROTOCOLS"), data);
        server.send_event(false, window, EventMask::NO_EVENT, message).unwrap().check().unwrap();
    }

    pub fn quit(self) {
        self.xdotool("key ctrl+q");
        self.wait_for_exit();
    }

    pub fn wait_for_exit(mut self) {
        let start = Instant::now();
        while self.litview.0.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < GIVE_UP, "litview did not quit");
            thread::sleep(Duration::from_millis(200));
        }
    }

    pub fn title(&self) -> String {
        self.xdotool(&format!("getwindowname {}", self.window)).trim().to_owned()
    }

    pub fn click(&self, [x, y]: [u32; 2]) {
        self.xdotool(&format!("mousemove {x} {y} sleep 0.3 click 1"));
    }

    /// Holds the button until `arrived` returns.
    pub fn drag(&mut self, [x, y]: [u32; 2], to: [u32; 2], arrived: impl FnOnce(&mut Self)) {
        self.xdotool(&format!("mousemove {x} {y} sleep 0.5 mousedown 1 sleep 0.5"));
        self.xdotool(&format!("mousemove {} {}", to[0], to[1]));
        arrived(self);
        self.xdotool("mouseup 1 sleep 0.5");
    }

    pub fn screenshot(&self) -> RgbImage {
        let output = Command::new("import")
            .args(["-window", "root", "bmp:-"])
            .env("DISPLAY", &self.display)
            .output();
        image::load_from_memory(&output.expect("ImageMagick is missing: run scripts/test").stdout)
            .unwrap()
            .into_rgb8()
    }

    /// Waits until a pixel has this colour.
    pub fn expect(&mut self, what: &str, [x, y]: [u32; 2], color: [u8; 3]) {
        self.wait(what, |desktop| {
            is_near(desktop.screenshot().get_pixel(x, y).0, color).then_some(())
        });
    }

    pub fn wait<T>(&mut self, what: &str, found: impl Fn(&Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(value) = found(self) {
                return value;
            }
            assert_eq!(self.litview.0.try_wait().unwrap(), None, "litview ended before {what}");
            assert!(start.elapsed() < GIVE_UP, "never saw {what}");
            thread::sleep(Duration::from_millis(200));
        }
    }
}
