//! Serves the built site from memory on the loopback address, and rebuilds it as the content
//! changes.

use std::{
    io::Cursor,
    net::{Ipv4Addr, SocketAddr},
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::{Duration, SystemTime},
};

use askama::Template;
use tiny_http::{Header, Method, Request, Response};

use super::{Files, build, links::decoded};
use crate::{
    content::folder::Folder,
    problem::{Problem, Problems},
    render::fill,
};

/// Polling copes with editors that save by renaming, and with shared folders that send no events.
const POLL: Duration = Duration::from_millis(150);
const VERSION_PATH: &str = ".mutorere/version";

pub struct Server {
    listener: tiny_http::Server,
    state: Mutex<State>,
}

#[derive(Clone, Default)]
struct State {
    /// The last site that built.
    site: Arc<Files>,
    errors: Option<String>,
    /// Changes with every build, which tells open pages to reload.
    version: u128,
}

#[derive(Template)]
#[template(path = "html/preview.html")]
struct Preview<'a> {
    state: &'a State,
    is_missing: bool,
}

impl Server {
    pub fn bind(port: u16) -> Result<Self, Problem> {
        let listener = tiny_http::Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
            Problem::new(format!("cannot listen on port {port}: {error}"))
                .help("stop the program that is using it, or choose another with `--port`")
        })?;
        Ok(Self { listener, state: Mutex::default() })
    }

    pub fn address(&self) -> Option<SocketAddr> {
        self.listener.server_addr().to_ip()
    }

    /// Runs until the program is stopped. `report` hears the outcome of each build.
    pub fn run(&self, folder: &Folder, report: impl Fn(Result<(), &Problems>) + Send) {
        let mut seen = folder.fingerprint();
        report(self.rebuild(folder).as_ref().copied());
        thread::scope(|scope| {
            scope.spawn(move || {
                loop {
                    thread::sleep(POLL);
                    let now = folder.fingerprint();
                    if now != seen {
                        seen = now;
                        report(self.rebuild(folder).as_ref().copied());
                    }
                }
            });
            for request in self.listener.incoming_requests() {
                // A browser that is slow, or has gone away, must not hold up the others.
                scope.spawn(|| {
                    let response = self.answer(&request);
                    let _ = request.respond(response);
                });
            }
        });
    }

    fn rebuild(&self, folder: &Folder) -> Result<(), Problems> {
        let built = build(folder);
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.version = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        state.errors = built.as_ref().err().map(Problems::to_string);
        built.map(|site| state.site = Arc::new(site.value))
    }

    fn answer(&self, request: &Request) -> Response<Cursor<Vec<u8>>> {
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let url = request.url().split(['?', '#']).next().unwrap_or_default();
        let mut path = decoded(url.trim_start_matches('/'));
        if path.is_empty() || path.ends_with('/') {
            path += "index.html";
        }
        let kind = match mime_guess::from_path(&path).first_raw() {
            // The usual table takes this extension for a Word template.
            _ if path.ends_with(".dot") => "text/plain",
            kind => kind.unwrap_or("application/octet-stream"),
        };
        let preview = |is_missing| fill(&Preview { state: &state, is_missing });
        match state.site.get(&path) {
            _ if !is_addressed_to_loopback(request) => {
                response(403, "text/plain", "This preview answers only as localhost.\n")
            }
            _ if !matches!(request.method(), Method::Get | Method::Head) => {
                response(405, "text/plain", "This preview only serves pages.\n")
            }
            Some(page) if kind == "text/html" => {
                let end =
                    page.windows(7).rposition(|window| window == b"</body>").unwrap_or(page.len());
                response(
                    200,
                    kind,
                    [&page[..end], preview(false).as_bytes(), &page[end..]].concat(),
                )
            }
            Some(file) => response(200, kind, file),
            None if path == VERSION_PATH => response(200, "text/plain", state.version.to_string()),
            None if state.site.get(&format!("{path}/index.html")).is_some() => {
                let folder = url.rsplit('/').next().unwrap_or_default();
                with_header(response(302, "text/plain", ""), "Location", &format!("./{folder}/"))
            }
            None => response(404, "text/html", preview(true)),
        }
    }
}

/// Another site can point its own name at this address, but cannot send a local name as the host.
fn is_addressed_to_loopback(request: &Request) -> bool {
    let mut hosts = request.headers().iter().filter(|header| header.field.equiv("Host"));
    hosts.all(|host| {
        matches!(host.value.as_str().split(':').next(), Some("localhost" | "127.0.0.1"))
    })
}

fn response(status: u16, kind: &str, body: impl Into<Vec<u8>>) -> Response<Cursor<Vec<u8>>> {
    let charset = if kind.starts_with("text/") { "; charset=utf-8" } else { "" };
    let response =
        Response::from_data(body).with_status_code(status).with_chunked_threshold(usize::MAX);
    with_header(
        with_header(response, "Cache-Control", "no-store"),
        "Content-Type",
        &format!("{kind}{charset}"),
    )
}

fn with_header(
    mut response: Response<Cursor<Vec<u8>>>,
    name: &str,
    value: &str,
) -> Response<Cursor<Vec<u8>>> {
    Header::from_bytes(name, value).into_iter().for_each(|header| response.add_header(header));
    response
}
