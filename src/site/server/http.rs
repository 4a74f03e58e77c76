//! As much of HTTP/1.1 as it takes to send files to a browser on the same computer.

use std::{
    io::{self, BufRead, BufReader, Write},
    net::TcpStream,
    ops::Range,
};

/// Every program on `localhost` shares one set of cookies, so a request can be long.
const REQUEST_BYTES: u64 = 1 << 20;
const HEADERS: usize = 128;

pub struct Request<'a>(httparse::Request<'a, 'a>);

pub struct Response {
    status: &'static str,
    headers: Vec<(&'static str, String)>,
    body: Vec<u8>,
}

/// Answers the requests on one connection until it closes.
pub fn converse(mut stream: &TcpStream, answer: impl Fn(&Request) -> Response) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let mut reader = BufReader::new(stream);
    while let Some(head) = read_head(&mut reader)? {
        let mut headers = [httparse::EMPTY_HEADER; HEADERS];
        let mut request = Request(httparse::Request::new(&mut headers));
        let refusal = match (request.0.parse(&head), request.0.method) {
            (Ok(httparse::Status::Complete(_)), Some("GET" | "HEAD")) => None,
            (Ok(httparse::Status::Complete(_)), _) => Some("405 Method Not Allowed"),
            _ => Some("400 Bad Request"),
        };
        if let Some(status) = refusal {
            let response = Response::new(status, "text/plain", "This preview only serves pages.\n");
            let response = response.with("Allow", "GET, HEAD").with("Connection", "close");
            return stream.write_all(&response.encoded(true));
        }
        stream.write_all(&answer(&request).encoded(request.0.method == Some("GET")))?;
        if request.is_last() {
            break;
        }
    }
    Ok(())
}

/// Everything up to a blank line, unless the connection has closed.
fn read_head(reader: impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let (mut reader, mut head) = (reader.take(REQUEST_BYTES), Vec::new());
    while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") {
        if reader.read_until(b'\n', &mut head)? == 0 {
            break;
        }
    }
    Ok((!head.is_empty()).then_some(head))
}

impl Request<'_> {
    /// Still percent-encoded, and without any query.
    pub fn path(&self) -> &str {
        self.0.path.and_then(|url| url.split(['?', '#']).next()).unwrap_or_default()
    }

    pub fn headers(&self, name: &str) -> impl Iterator<Item = &str> {
        let named = self.0.headers.iter().filter(|header| header.name.eq_ignore_ascii_case(name));
        named.map(|header| str::from_utf8(header.value).unwrap_or_default())
    }

    fn is_last(&self) -> bool {
        let is_closing = self.headers("Connection").any(|word| word.eq_ignore_ascii_case("close"));
        is_closing || self.0.version == Some(0)
    }

    /// The part of a file that is asked for. HTTP lets a server ignore a request for several.
    fn range(&self, length: usize) -> Option<Range<usize>> {
        let range = self.headers("Range").next()?.strip_prefix("bytes=")?;
        match range.trim().split_once('-')? {
            ("", count) => Some(length.saturating_sub(count.parse().ok()?)..length),
            (first, "") => Some(first.parse().ok()?..length),
            (first, last) => {
                let (first, last): (usize, usize) = (first.parse().ok()?, last.parse().ok()?);
                (first <= last).then(|| first..last.saturating_add(1).min(length))
            }
        }
    }
}

impl Response {
    pub fn new(status: &'static str, kind: &str, body: impl Into<Vec<u8>>) -> Self {
        let charset = if kind.starts_with("text/") { "; charset=utf-8" } else { "" };
        Self { status, headers: Vec::new(), body: body.into() }
            .with("Content-Type", format!("{kind}{charset}"))
            .with("Cache-Control", "no-store")
    }

    /// A file, or the part of it that was asked for, as when a reader skips through a video.
    pub fn file(request: &Request, kind: &str, file: &[u8]) -> Self {
        let length = file.len();
        let response = match request.range(length) {
            None => Self::new("200 OK", kind, file),
            Some(range) if range.is_empty() => Self::new("416 Range Not Satisfiable", kind, "")
                .with("Content-Range", format!("bytes */{length}")),
            Some(Range { start, end }) => Self::new("206 Partial Content", kind, &file[start..end])
                .with("Content-Range", format!("bytes {start}-{}/{length}", end - 1)),
        };
        response.with("Accept-Ranges", "bytes")
    }

    pub fn with(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    fn encoded(self, with_body: bool) -> Vec<u8> {
        let mut head = format!("HTTP/1.1 {}\r\n", self.status);
        self.headers.iter().for_each(|(name, value)| head += &format!("{name}: {value}\r\n"));
        head += &format!("Content-Length: {}\r\n\r\n", self.body.len());
        [head.as_bytes(), if with_body { &self.body } else { &[] }].concat()
    }
}
