//! The studio's server, over real connections on loopback.

use crate::architecture::files_under;
use crate::support::{Running, Shell, assert_says};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;

struct Studio {
    shell: Shell,
    host: String,
    _server: Running,
}

struct Reply {
    status: u16,
    head: String,
    body: Vec<u8>,
}

impl Reply {
    fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }
}

impl Studio {
    fn start() -> Self {
        let shell = Shell::new();
        let mut server = Running(shell.command("studio --no-open --port 0").spawn().unwrap());
        let said =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let host = said.split("http://").nth(1).unwrap().trim_end_matches('/').to_owned();
        assert!(host.starts_with("127.0.0.1:"));
        Self { shell, host, _server: server }
    }

    fn send(&self, request: &str, headers: &str, body: &[u8]) -> Reply {
        let mut connection = TcpStream::connect(&self.host).unwrap();
        let head = format!(
            "{request} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        // The server may answer and hang up before an oversized body is all sent.
        let mut reply = Vec::new();
        let _ = connection.write_all(&[head.as_bytes(), body].concat());
        let _ = connection.read_to_end(&mut reply);
        let end = reply.windows(4).position(|run| run == b"\r\n\r\n").unwrap();
        let head = String::from_utf8(reply[..end].to_vec()).unwrap();
        Reply { status: head[9..12].parse().unwrap(), head, body: reply[end + 4..].to_vec() }
    }

    fn ask(&self, request: &str, body: &[u8]) -> Reply {
        self.send(request, &format!("Host: {}", self.host), body)
    }

    fn call(&self, name: &str, query: Value) -> Reply {
        self.ask(&format!("POST /api/{name}/1"), query.to_string().as_bytes())
    }

    fn inspect(&self, text: &str, edits: Value) -> Value {
        self.call("inspect", json!({ "deck": { "text": text }, "edits": edits })).json()
    }
}

#[test]
fn it_answers_only_its_own_page() {
    let studio = Studio::start();
    let (host, local) = (&studio.host, studio.host.replace("127.0.0.1", "localhost"));
    let status = |headers: String| studio.send("POST /api/catalog/1", &headers, b"{}").status;
    assert_eq!(status(format!("Host: {local}\r\nOrigin: http://{local}")), 200);
    assert_eq!(status(format!("Host: {}", host.replace("127.0.0.1", "example.test"))), 403);
    for origin in [
        "http://example.test".into(),
        "null".into(),
        "http://127.0.0.1:1".into(),
        format!("http://{host}.example.test"),
    ] {
        assert_eq!(status(format!("Host: {host}\r\nOrigin: {origin}")), 403);
    }
    assert_says(
        &studio.ask("GET /", b"").head,
        &["content-security-policy: default-src 'self'", "nosniff"],
    );
    assert_eq!(studio.ask("POST /api/inspect/1", &vec![b' '; (8 << 20) + 1]).status, 413);
    assert_says(
        &studio.shell.refusal(&format!("studio --no-open --port {}", &host[10..])),
        &["--port"],
    );
}

#[test]
fn it_reads_and_writes_no_file() {
    let studio = Studio::start();
    studio.shell.write("mine.toml", "[colors]\nink = 'red'");
    for path in ["mine.toml".into(), studio.shell.path("mine.toml").display().to_string()] {
        assert_says(
            studio
                .inspect("[set]", json!([{ "kind": "typed", "key": "card.theme", "typed": path }]))
                ["fault"]["message"]
                .as_str()
                .unwrap(),
            &["There is no file"],
        );
    }
    assert_eq!(
        ["GET /mine.toml", "GET /../mine.toml"].map(|request| studio.ask(request, b"").status),
        [404; 2]
    );
    let zip = studio.call(
        "download",
        json!({ "deck": { "text": "[calculator]" }, "format": "svg", "name": "../up\r\nx" }),
    );
    let archive = zip::ZipArchive::new(std::io::Cursor::new(zip.body)).unwrap();
    assert_eq!(
        (0..archive.len())
            .map(|index| archive.clone().by_index(index).unwrap().enclosed_name().unwrap())
            .collect::<Vec<_>>(),
        ["up x-01.svg", "up x-02.svg"].map(std::path::PathBuf::from)
    );
    assert_eq!(studio.shell.names_in("."), ["mine.toml"]);
}

#[test]
fn it_serves_every_file_of_the_page() {
    let studio = Studio::start();
    let folder = Path::new("src/studio/page");
    for file in files_under(folder).iter().filter(|file| !file.ends_with("types.d.ts")) {
        let name = file.strip_prefix(folder).unwrap().display().to_string().replace('\\', "/");
        assert!(
            studio.ask(&format!("GET /{name}"), b"").body == std::fs::read(file).unwrap(),
            "{name}"
        );
    }
}

#[test]
fn a_download_is_the_command_lines_pdf_and_a_lost_upload_is_asked_for() {
    let studio = Studio::start();
    let (deck, theme) = ("card.theme = 'a/t.toml'\n[set]", "colors.ink = '#123456'");
    let download = |id: Value| {
        let deck = json!({ "text": deck, "files": { "t.toml": id } });
        studio.call("download", json!({ "deck": deck, "format": "pdf" }))
    };
    assert_eq!(download(json!("lost")).json(), json!({ "kind": "uploadMissing" }));
    studio.shell.write("deck.toml", deck.replace("a/", ""));
    studio.shell.write("t.toml", theme);
    let id = studio.ask("POST /api/upload/1", theme.as_bytes()).json();
    studio.shell.ok("build deck -o deck.pdf");
    assert!(download(id).body == studio.shell.read("deck.pdf"));
}
