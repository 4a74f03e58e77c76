//! Serves the built site from memory on the loopback address, and rebuilds it as the content
//! changes.

use std::{
    collections::HashMap,
    convert::Infallible,
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, SystemTime},
};

use askama::Template;
use bytes::Bytes;
use http_body_util::Full;
use http_range::{HttpRange, HttpRangeParseError};
use hyper::{
    Method, StatusCode, body::Incoming, header, header::HeaderName, server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::TokioIo;
use tokio::{
    net::{TcpListener, TcpStream},
    runtime,
    runtime::Runtime,
};

use super::{
    build::{BuildOptions, build_site},
    files::Files,
};
use crate::{
    cache::locked,
    content::Folder,
    export::render,
    page::{NOT_FOUND_PATH, percent_decoded},
    problem::{Problem, Problems},
};

/// Polling copes with editors that save by renaming, and with shared folders that send no events.
const POLL: Duration = Duration::from_millis(150);
/// Every program on `localhost` shares one set of cookies, so a request can be long.
const REQUEST_BYTES: usize = 1 << 20;

pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    pub address: SocketAddr,
}

/// The result of the last build. The watcher replaces it, and every connection reads it.
type Latest = Arc<Mutex<Snapshot>>;

impl Server {
    pub fn bind(port: u16) -> Result<Self, Problem> {
        let bind = || {
            let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
            let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)))?;
            Ok(Self { address: listener.local_addr()?, listener, runtime })
        };
        bind().map_err(|error: io::Error| {
            Problem::new(format!("cannot listen on port {port}: {error}"))
                .help("stop the program that is using it, or choose another with `--port`")
        })
    }

    /// Runs until the program is stopped. `report` hears the problems of each build.
    pub fn run(self, folder: Folder, report: fn(&Problems)) {
        let latest = Latest::default();
        let mut seen = folder.fingerprint();
        report(&rebuild(&folder, &latest));
        let watched = latest.clone();
        thread::spawn(move || {
            loop {
                thread::sleep(POLL);
                let now = folder.fingerprint();
                if now != seen {
                    seen = now;
                    report(&rebuild(&folder, &watched));
                }
            }
        });
        self.runtime.block_on(accept_connections(self.listener, latest));
    }
}

fn rebuild(folder: &Folder, latest: &Latest) -> Problems {
    let mut problems = Problems::default();
    let options = BuildOptions { shows_drafts: true, ..BuildOptions::default() };
    let site = problems.record_checked(build_site(folder, options));
    locked(latest).update(site.map(|site| site.files), &problems);
    problems
}

async fn accept_connections(listener: TcpListener, latest: Latest) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                tokio::spawn(answer_requests(stream, latest.clone()));
            }
            // There may be too many connections open for now.
            Err(_) => tokio::time::sleep(POLL).await,
        }
    }
}

async fn answer_requests(stream: TcpStream, latest: Latest) -> hyper::Result<()> {
    let service = service_fn(|request| {
        let response = locked(&latest).answer(&request);
        async { Ok::<_, Infallible>(response) }
    });
    http1::Builder::new()
        .title_case_headers(true)
        .half_close(true)
        .max_buf_size(REQUEST_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .await
}

const VERSION_PATH: &str = ".mutorere/version";

/// How many bytes into a page its doctype may start: room for a byte-order mark and blank lines.
const DOCTYPE_WITHIN: usize = 16;

/// What the preview answers, as of the last build.
#[derive(Default)]
struct Snapshot {
    /// The last site that built.
    site: Option<Files>,
    /// Its pages, each with the report and with the script that reloads it.
    pages: HashMap<String, Bytes>,
    /// The errors and warnings of the last build, as the terminal shows them.
    report: String,
    has_errors: bool,
    /// Changes with every build, which tells open pages to reload.
    version: u128,
}

/// What is added to each page.
#[derive(Template)]
#[template(path = "html/preview.html")]
struct Addition<'a> {
    state: &'a Snapshot,
    /// Whether there is no page to add it to.
    stands_alone: bool,
}

impl Snapshot {
    /// A build with errors has no site, and the one before it stays.
    fn update(&mut self, site: Option<Files>, problems: &Problems) {
        self.site = site.or(self.site.take());
        self.report = problems.to_string();
        self.has_errors = problems.has_errors();
        self.version = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let addition = render(&Addition { state: self, stands_alone: false });
        let files = self.site.iter().flat_map(Files::iter);
        self.pages = files
            .filter(|(path, _)| media_type(path) == HTML)
            .map(|(path, page)| (path.to_owned(), with_addition(page, &addition)))
            .collect();
    }

    fn answer(&self, request: &Request) -> Response {
        if request.method() != Method::GET && request.method() != Method::HEAD {
            let refusal =
                respond(StatusCode::METHOD_NOT_ALLOWED, TEXT, "This preview only serves pages.\n");
            return with_header(refusal, header::ALLOW, "GET, HEAD");
        }
        let mut hosts = request.headers().get_all(header::HOST).iter();
        if !hosts.all(|host| host.to_str().is_ok_and(is_this_computer)) {
            return respond(
                StatusCode::FORBIDDEN,
                TEXT,
                "This preview answers only as localhost.\n",
            );
        }
        let mut path = percent_decoded(request.uri().path().trim_start_matches('/'));
        if path.is_empty() || path.ends_with('/') {
            path += "index.html";
        }
        if path == VERSION_PATH {
            return respond(StatusCode::OK, TEXT, self.version.to_string());
        }
        let Some(site) = &self.site else {
            return respond(StatusCode::SERVICE_UNAVAILABLE, HTML, self.page_of_its_own());
        };
        if let Some(file) = self.pages.get(&path).or_else(|| site.get(&path)) {
            return respond_with_file(request, media_type(&path), file);
        }
        if site.get(&format!("{path}/index.html")).is_some() {
            let folder = request.uri().path().rsplit('/').next().unwrap_or_default();
            let redirect = respond(StatusCode::FOUND, TEXT, "");
            return with_header(redirect, header::LOCATION, &format!("./{folder}/"));
        }
        let not_found = self.pages.get(NOT_FOUND_PATH).cloned();
        respond(StatusCode::NOT_FOUND, HTML, not_found.unwrap_or_else(|| self.page_of_its_own()))
    }

    fn page_of_its_own(&self) -> Bytes {
        render(&Addition { state: self, stands_alone: true }).into()
    }
}

/// The addition goes before everything but the doctype, where no unclosed tag can swallow it.
fn with_addition(page: &[u8], addition: &str) -> Bytes {
    const DOCTYPE: &[u8] = b"<!doctype html>";
    let doctype = page
        .windows(DOCTYPE.len())
        .take(DOCTYPE_WITHIN)
        .position(|window| window.eq_ignore_ascii_case(DOCTYPE));
    let (before, after) = page.split_at(doctype.map_or(0, |start| start + DOCTYPE.len()));
    [before, addition.as_bytes(), after].concat().into()
}

/// Another site can point its own name at this address, but cannot send a local name as the host.
fn is_this_computer(host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, ""));
    let name = name.trim_end_matches('.').to_ascii_lowercase();
    let is_local = name == "127.0.0.1" || name == "localhost" || name.ends_with(".localhost");
    is_local && port.bytes().all(|byte| byte.is_ascii_digit())
}

type Request = hyper::Request<Incoming>;
/// A body shares its bytes with the site, so a slow reader costs no copy.
type Response = hyper::Response<Full<Bytes>>;

const HTML: &str = "text/html";
const TEXT: &str = "text/plain";

fn respond(status: StatusCode, media_type: &str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    let charset = if media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
    let response = with_header(response, header::CONTENT_TYPE, &format!("{media_type}{charset}"));
    with_header(response, header::CACHE_CONTROL, "no-store")
}

/// A file, or the part of it that was asked for, as when a reader skips through a video.
fn respond_with_file(request: &Request, media_type: &str, file: &Bytes) -> Response {
    let length = file.len();
    let asked = request.headers().get(header::RANGE).map_or(&[][..], |range| range.as_bytes());
    let response = match HttpRange::parse_bytes(asked, length as u64).as_deref() {
        Ok([range]) if range.length > 0 => {
            let first = range.start as usize;
            let last = first + range.length as usize - 1;
            let part = respond(StatusCode::PARTIAL_CONTENT, media_type, file.slice(first..=last));
            with_header(part, header::CONTENT_RANGE, &format!("bytes {first}-{last}/{length}"))
        }
        Ok([_]) | Err(HttpRangeParseError::NoOverlap) => {
            let refusal = respond(StatusCode::RANGE_NOT_SATISFIABLE, media_type, "");
            with_header(refusal, header::CONTENT_RANGE, &format!("bytes */{length}"))
        }
        // HTTP lets a server ignore a request for several parts, or one that makes no sense.
        Ok(_) | Err(HttpRangeParseError::InvalidRange) => {
            respond(StatusCode::OK, media_type, file.clone())
        }
    };
    with_header(response, header::ACCEPT_RANGES, "bytes")
}

fn with_header(mut response: Response, name: HeaderName, value: &str) -> Response {
    let value = value.parse().expect("our headers hold no control characters");
    response.headers_mut().insert(name, value);
    response
}

fn media_type(path: &str) -> &'static str {
    // `mime_guess` takes this extension for a Word template.
    if path.ends_with(".dot") {
        return TEXT;
    }
    mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream")
}
