use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use crate::support::*;

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(folder: &Folder) -> Self {
        let mut command = Command::new(BINARY);
        let mut child = command
            .args(["serve", "--port", "0"])
            .current_dir(folder.path(""))
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let greeting =
            BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: greeting.split('/').nth(2).unwrap().to_owned() }
    }

    fn ask(&self, request: &str, host: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "{request} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    fn get(&self, path: &str) -> String {
        self.ask(&format!("GET {path}"), &self.address)
    }

    fn wait_for(&self, path: &str, words: &str) -> String {
        let mut answers = (0..300).map(|_| {
            thread::sleep(Duration::from_millis(100));
            self.get(path)
        });
        answers
            .find(|answer| answer.contains(words))
            .unwrap_or_else(|| panic!("{path} never said `{words}`"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn an_edit_shows_at_once_and_a_mistake_keeps_the_last_good_site() {
    let folder = Folder::edition().with("content/kēmu tahi.md", "First words");
    let server = Server::start(&folder);
    let page = "/k%C4%93mu%20tahi.html";
    assert_has(&server.get(page), &["200 OK", "text/html; charset=utf-8", "First words"]);

    folder.write("content/kēmu tahi.md", "Second thoughts");
    server.wait_for(page, "Second thoughts");
    folder.write("content/kēmu tahi.md", "<b> [[H**]]");
    assert_has(&server.wait_for(page, "tahi.md:1:7"), &["Second thoughts", "&#60;b&#62; [[H**]]"]);
    folder.write("content/kēmu tahi.md", "Mended");
    assert!(!server.wait_for(page, "Mended").contains("role=\"alert\""));
    assert!(!folder.path("output").exists());
}

#[test]
fn only_the_built_site_is_served_and_only_on_loopback() {
    let folder = Folder::edition().with("secret.txt", "secret").with("content/.hidden", "secret");
    let server = Server::start(&folder);
    assert!(server.address.starts_with("127.0.0.1:"));
    for path in [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/secret.txt",
        "/site.yaml",
        "/content/site.yaml",
        "/.hidden",
    ] {
        assert!(server.get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert_has(&server.get("/positions/"), &["200 OK", "The positions"]);
    assert_has(&server.get("/positions"), &["302", "Location: ./positions/"]);
    assert_has(&server.ask("POST /", "localhost"), &["405"]);
    for host in ["LOCALHOST", "room-7.localhost:8000", "localhost."] {
        assert!(server.ask("GET /", host).starts_with("HTTP/1.1 200"), "{host}");
    }
    for host in ["example.org", "localhost.example.org", "notlocalhost"] {
        assert!(server.ask("GET /", host).starts_with("HTTP/1.1 403"), "{host}");
    }
}

#[test]
fn a_first_build_with_errors_shows_them() {
    let folder = Folder::edition().with("content/index.md", "[[H**]]");
    let answer = Server::start(&folder).get("/");
    assert_has(&answer, &["index.md:1:3", "has not been built"]);
    assert!(!answer.contains("no such page"));
}

#[test]
fn connections_that_open_together_are_all_answered_again_and_again() {
    let folder = one_page("[Digits](a.txt)").with("content/a.txt", "0123456789");
    let server = Server::start(&folder);
    server.get("/");
    let streams: Vec<_> = (0..120).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    for mut stream in streams.iter().rev().chain(&streams) {
        stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
        stream.write_all(b"GET /a.txt HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        let mut answer = Vec::new();
        while !answer.ends_with(b"0123456789") {
            let mut byte = [0];
            stream.read_exact(&mut byte).unwrap();
            answer.extend(byte);
        }
    }
}

#[test]
fn part_of_a_file_can_be_asked_for() {
    let folder = one_page("[Digits](a.txt)").with("content/a.txt", "0123456789");
    let server = Server::start(&folder);
    for (range, status, span, body) in [
        ("2-4", "206", "bytes 2-4/10", "234"),
        ("7-", "206", "bytes 7-9/10", "789"),
        ("-2", "206", "bytes 8-9/10", "89"),
        ("-99", "206", "bytes 0-9/10", "0123456789"),
        ("8-99", "206", "bytes 8-9/10", "89"),
        ("10-", "416", "bytes */10", ""),
        ("0-1,4-5", "200", "Accept-Ranges", "0123456789"),
    ] {
        let answer = server.ask("GET /a.txt", &format!("localhost\r\nRange: bytes={range}"));
        assert_has(&answer, &[&format!("HTTP/1.1 {status}"), span]);
        assert_eq!(answer.split_once("\r\n\r\n").unwrap().1, body);
    }
    let head = server.ask("HEAD /a.txt", "localhost");
    assert!(head.contains("Content-Length: 10\r\n") && head.ends_with("\r\n\r\n"), "{head}");
}

#[cfg(target_os = "linux")]
#[test]
fn slow_readers_share_one_copy_of_a_file() {
    const MEGABYTES: usize = 20;
    for name in ["film.mp4", "long.html"] {
        let folder = one_page(format!("[Large]({name})"))
            .with(&format!("content/{name}"), vec![b'x'; MEGABYTES << 20]);
        let server = Server::start(&folder);
        let megabytes_in_use = || {
            let statm =
                std::fs::read_to_string(format!("/proc/{}/statm", server.child.id())).unwrap();
            statm.split(' ').nth(1).unwrap().parse::<usize>().unwrap() / 256
        };
        server.get("/");
        let before = megabytes_in_use();
        let begin_to_read = |_| {
            let mut stream = TcpStream::connect(&server.address).unwrap();
            write!(stream, "GET /{name} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
            let mut start = [0; 100];
            stream.read_exact(&mut start).unwrap();
            assert!(start.starts_with(b"HTTP/1.1 200"));
            stream
        };
        let _readers: Vec<_> = (0..10).map(begin_to_read).collect();
        assert!(megabytes_in_use() < before + MEGABYTES, "{name}");
    }
}

#[test]
fn the_preview_has_the_editions_words_warnings_and_page_for_a_missing_address() {
    let folder = Folder::edition().with("content/404.md", "Lost: [[Black]] [[White]");
    let server = Server::start(&folder);
    assert_has(&server.get("/a/b/c"), &["404 Not Found", "Lost: Black", "warning: this directive"]);
    folder.write("content/words.ftl.txt", "\u{FEFF}player-black = Noir\r\n");
    server.wait_for("/a/b/c", "Lost: Noir");
}

#[test]
fn a_busy_port_gets_a_clear_message() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    run(&format!("serve --port {port}")).fails(&[&format!("port {port}"), "--port"]);
}

#[test]
fn a_draft_is_shown_and_marked_as_one() {
    let folder = Folder::edition().with_samples(&["draft"]).with("content/SUMMARY.md", "");
    let server = Server::start(&folder);
    assert_has(&server.get("/draft.html"), &["Draft: this page is not published.", "surprise"]);
}
