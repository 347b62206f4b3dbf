//! A binary running in a real pseudo-terminal, and the screen that it draws.

use std::{
    io::{Read, Write},
    num::NonZero,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const PATIENCE: Duration = Duration::from_secs(60);
/// Every frame of a full-screen game ends by hiding the cursor.
const FRAME_END: &[u8] = b"\x1b[?25l";

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// Everything that has been printed.
    pub bytes: Vec<u8>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

fn nonzero(length: u16) -> NonZero<u16> {
    length.try_into().unwrap()
}

impl Pty {
    /// Runs a program on 80 by 24, with no other environment than this.
    pub fn spawn(program: &str, arguments: &[&str], environment: &[(&str, &str)]) -> Pty {
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.env_clear();
        command.env("TERM", "xterm-256color");
        for (name, value) in environment {
            command.env(name, value);
        }
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Pty {
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            parser: vt100::Parser::new(nonzero(24), nonzero(80), 0),
            bytes: Vec::new(),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Pty {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn click(&mut self, column: usize, row: usize) -> &mut Pty {
        let (x, y) = (column + 1, row + 1);
        self.press(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    /// The column and row at which some text starts, once it shows.
    pub fn find(&mut self, text: &str) -> (usize, usize) {
        let screen = self.see(text).text();
        let column = |line: &str| Some(line[..line.find(text)?].chars().count());
        let mut lines = screen.lines().zip(0..);
        lines
            .find_map(|(line, row)| Some((column(line)?, row)))
            .unwrap()
    }

    pub fn click_on(&mut self, text: &str) -> &mut Pty {
        let (column, row) = self.find(text);
        self.click(column, row)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Pty {
        self.parser
            .screen_mut()
            .set_size(nonzero(rows), nonzero(columns));
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub fn text(&self) -> String {
        let screen = self.parser.screen();
        let rows = screen.rows(0, screen.size().1.get());
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }

    /// Waits until the screen is whole and shows this text.
    pub fn see(&mut self, text: &str) -> &mut Pty {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let is_whole =
                !self.parser.screen().alternate_screen() || self.bytes.ends_with(FRAME_END);
            if is_whole && self.text().contains(text) {
                return self;
            }
            assert!(self.receive(deadline), "no {text:?} on\n{}", self.text());
        }
    }

    fn receive(&mut self, deadline: Instant) -> bool {
        let chunk = self
            .output
            .recv_timeout(deadline.saturating_duration_since(Instant::now()));
        let is_live = chunk.is_ok() && Instant::now() < deadline;
        let chunk = chunk.unwrap_or_default();
        self.parser.process(&chunk);
        self.bytes.extend(chunk);
        is_live
    }

    /// Signals the job in the foreground.
    pub fn signal(&mut self, name: &str) -> &mut Pty {
        let job = self.master.process_group_leader().unwrap();
        let script = format!("kill -{name} {job}");
        let status = std::process::Command::new("sh")
            .args(["-c", &script])
            .status();
        assert!(status.unwrap().success());
        self
    }

    /// Checks that the terminal is fit for a shell.
    pub fn assert_restored(&mut self) -> &mut Pty {
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON"), "{modes}");
        self
    }

    /// Waits for the end, checks that the terminal is as it was, and returns the exit code. As in
    /// a shell, that is 130 for death by SIGINT.
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.receive(deadline) {}
        assert!(Instant::now() < deadline, "still running:\n{}", self.text());
        self.assert_restored();
        let status = self.child.wait().unwrap();
        assert_ne!(status.exit_code(), 130, "an exit code does not stop a loop");
        match status.signal() {
            Some(name) if name.starts_with("Interrupt") => 130,
            _ => status.exit_code(),
        }
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
