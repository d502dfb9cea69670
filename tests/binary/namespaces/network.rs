//! Machines as network namespaces, each with a cable to the test's own, and a bad link among them.

use std::collections::HashMap;
use std::net::{SocketAddr, UdpSocket};
use std::process::Command;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::terminal::Terminal;
use crate::{Home, ORAKSIL};

const INSIDE: &str = "ORAKSIL_TEST_IS_IN_A_NAMESPACE";
const PATH: &str = "/usr/sbin:/usr/bin:/sbin:/bin";

/// Runs the calling test again where nothing leads to any real network.
pub fn isolated(test: impl FnOnce()) {
    if std::env::var_os(INSIDE).is_some() {
        shell("mount -t tmpfs none /run; ip link set lo up");
        return test();
    }
    let status = Command::new("unshare")
        .args(["--map-root-user", "--net", "--mount"])
        .arg(std::env::current_exe().unwrap())
        .args([
            thread::current().name().unwrap(),
            "--exact",
            "--ignored",
            "--nocapture",
        ])
        .envs([(INSIDE, "yes"), ("PATH", PATH)])
        .status();
    assert!(status.unwrap().success());
}

pub fn shell(script: &str) {
    let status = Command::new("sh").args(["-ec", script]).status();
    assert!(status.unwrap().success(), "{script}");
}

pub struct Machine {
    pub name: String,
    pub home: Home,
}

impl Machine {
    /// With no network but its loopback.
    pub fn new(name: &str) -> Self {
        shell(&format!("ip netns add {name}"));
        let machine = Self {
            name: name.to_owned(),
            home: Home::new(),
        };
        machine
            .home
            .write("config.toml", format!("player.name = '{name}'"));
        machine.ip("link set lo up");
        machine
    }

    /// Commands are parted by semicolons.
    pub fn ip(&self, commands: &str) -> &Self {
        for command in commands.split(';') {
            shell(&format!(
                "nsenter --net=/run/netns/{} ip {command}",
                self.name
            ));
        }
        self
    }

    /// Its `eth0` goes to an interface here that has the machine's name.
    pub fn plug_in(&self) -> &Self {
        let name = &self.name;
        shell(&format!(
            "ip link add {name} type veth peer eth0 netns {name}; ip link set {name} up"
        ));
        self.ip("link set eth0 up")
    }

    pub fn plug_into(&self, other: &Self) {
        self.ip(&format!(
            "link add eth0 type veth peer eth0 netns {}; link set eth0 up",
            other.name
        ));
        other.ip("link set eth0 up");
    }

    pub fn open(&self, arguments: &str) -> Terminal {
        let namespace = format!("--net=/run/netns/{}", self.name);
        let mut command = vec!["nsenter", &namespace, ORAKSIL];
        command.extend("--data-dir data --config config.toml".split(' '));
        command.extend(arguments.split_whitespace());
        Terminal::run(&command, self.home.0.path(), (80, 24))
    }
}

/// Passes packets between `door` and `host`: 50 ± 15 ms each way, and one in twenty lost. Like a
/// router, it gives each sender a port of its own, which takes answers from `host` alone.
pub fn relay(door: &str, host: SocketAddr) {
    let door = Arc::new(UdpSocket::bind(door).unwrap());
    let (post, posted) = std::sync::mpsc::channel::<(Arc<UdpSocket>, SocketAddr, Vec<u8>)>();
    thread::spawn(move || {
        let (mut random, mut under_way) = (Xoshiro256PlusPlus::seed_from_u64(1), Vec::new());
        loop {
            if let Ok(packet) = posted.recv_timeout(Duration::from_millis(1))
                && !random.random_bool(0.05)
            {
                under_way.push((
                    Instant::now() + Duration::from_millis(random.random_range(35..=65)),
                    packet,
                ));
            }
            for (_, (socket, to, bytes)) in
                under_way.extract_if(.., |(due, _)| *due <= Instant::now())
            {
                let _ = socket.send_to(&bytes, to);
            }
        }
    });
    thread::spawn(move || {
        let (mut ports, mut bytes) = (HashMap::new(), [0; 1500]);
        while let Ok((length, guest)) = door.recv_from(&mut bytes) {
            let port = ports.entry(guest).or_insert_with(|| {
                let port = Arc::new(UdpSocket::bind("0.0.0.0:0").unwrap());
                port.connect(host).unwrap();
                let (answers, door, post) = (port.clone(), door.clone(), post.clone());
                thread::spawn(move || {
                    loop {
                        if let Ok(length) = answers.recv(&mut bytes) {
                            post.send((door.clone(), guest, bytes[..length].to_vec()))
                                .unwrap();
                        }
                    }
                });
                port
            });
            post.send((port.clone(), host, bytes[..length].to_vec()))
                .unwrap();
        }
    });
}
