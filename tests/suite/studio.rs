//! The studio's server, over real connections on loopback.

use crate::support::{Running, Shell, assert_says};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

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

fn preview(page: &Value) -> image::RgbImage {
    let encoded = page["image"].as_str().unwrap().strip_prefix("data:image/png;base64,").unwrap();
    image::load_from_memory(
        &base64::Engine::decode(&base64::prelude::BASE64_STANDARD, encoded).unwrap(),
    )
    .unwrap()
    .into_rgb8()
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
        self.ask(&format!("POST /api/{name}"), query.to_string().as_bytes())
    }

    fn inspect(&self, text: &str, edits: Value) -> Value {
        self.call(
            "inspect",
            json!({ "deck": { "text": text }, "edits": edits, "first": 0, "count": 2, "pixels": 60 }),
        )
        .json()
    }
}

#[test]
fn it_answers_only_its_own_page() {
    let studio = Studio::start();
    let (host, local) = (&studio.host, studio.host.replace("127.0.0.1", "localhost"));
    let status = |headers: String| studio.send("GET /api/catalog", &headers, b"").status;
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
    assert_eq!(studio.ask("POST /api/inspect", &vec![b' '; (4 << 20) + 1]).status, 413);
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
            studio.inspect("[set]", json!([["card.theme", path]]))["error"]["message"]
                .as_str()
                .unwrap(),
            &["there is no file"],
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
        ["up--x-01.svg", "up--x-02.svg"].map(std::path::PathBuf::from)
    );
    assert_eq!(studio.shell.names_in("."), ["mine.toml"]);
}

#[test]
fn every_template_has_a_form_a_preview_and_the_command_lines_pdf() {
    let studio = Studio::start();
    let catalog = studio.ask("GET /api/catalog", b"").json();
    assert_eq!(catalog["templates"].as_array().unwrap().len(), trickpress::templates().count());
    for template in trickpress::templates() {
        let seen = studio.inspect(template.text, json!([]));
        assert!(
            seen["text"] == template.text && preview(&seen["printout"]["pages"][0]).height() >= 60
        );
        // Typing in what the form shows must change nothing.
        let shown = seen["form"]
            .as_array()
            .unwrap()
            .iter()
            .map(|field| json!([field["key"], field["value"]]))
            .collect();
        let retyped = &studio.inspect(template.text, shown)["text"];
        studio.shell.ok(&format!("build {} -o deck.pdf", template.name));
        assert!(
            studio
                .call(
                    "download",
                    json!({ "deck": { "text": retyped }, "format": "pdf", "name": "" })
                )
                .body
                == studio.shell.read("deck.pdf"),
            "{}",
            template.name
        );
    }
}

#[test]
fn edits_keep_comments_and_other_settings() {
    let studio = Studio::start();
    let before = "# Mine\ntitle = 'Old' # beside\ncard = { size = 'mini', theme = 'plain' }\n\n[Calculator]\n# above\nRange = [1, 9]  # small\n";
    let after = studio.inspect(
        before,
        json!([
            ["title", ""],
            ["calculator.range", "1-15"],
            ["card.size", ""],
            ["copies", "2"],
            ["print.paper", "letter"]
        ]),
    );
    let text = after["text"].as_str().unwrap();
    assert_says(
        text,
        &[
            "# Mine\n# title = \"\" # beside\n",
            "theme = 'plain'",
            "copies = 2\n",
            "# above\nRange = \"1-15\"  # small\n",
            "[print]\npaper = \"letter\"",
        ],
    );
    assert!(!text.contains("mini") && after["printout"]["proved"] == "all 15 numbers");
    let quoted = "a \"b\"\n[set] \\ # c";
    assert_eq!(
        studio.inspect("[calculator]", json!([["title", quoted]]))["printout"]["title"],
        quoted
    );
}

#[test]
fn a_fault_names_its_field_and_the_form_survives_it() {
    let seen = Studio::start().inspect("[bracelet]", json!([["bracelet.take", "2"]]));
    assert_eq!(seen["error"]["key"], "bracelet.order");
    assert!(seen["form"].is_array() && seen["printout"].is_null());
    assert_eq!(
        seen["arrangement"]["windows"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|window| window["clashes"] == true)
            .count(),
        6
    );
}

#[test]
fn only_the_pages_in_view_are_drawn_and_a_lost_upload_is_asked_for() {
    let studio = Studio::start();
    let query = json!({ "deck": { "text": "copies = 50000\n[calculator]" }, "edits": [], "first": 99_999, "count": 2, "pixels": 60 });
    let printout = &studio.call("inspect", query).json()["printout"];
    assert_eq!(
        (
            &printout["total"],
            &printout["pages"][0]["page"],
            printout["pages"].as_array().unwrap().len()
        ),
        (&json!(50_001), &json!(50_000), 1)
    );
    let with = |id: Value| {
        studio.call("pages", json!({ "deck": { "text": "card.theme = 'a/t.toml'\n[set]", "files": { "t.toml": id } }, "pages": [0], "pixels": 900 }))
    };
    assert_eq!(with(json!("lost")).status, 410);
    let page =
        preview(&with(studio.ask("POST /api/upload", b"colors.ink = '#123456'").json()).json()[0]);
    assert!(page.pixels().any(|pixel| pixel.0 == [0x12, 0x34, 0x56]));
}

#[test]
fn the_hidden_card_is_dealt_where_hale_says() {
    let studio = Studio::start();
    for (previous, place) in [
        (json!(null), 3),
        (json!("QH"), 1),
        (json!("AS"), 0),
        (json!("5C"), 4),
        (json!("10D"), 4),
        (json!("KD"), 2),
    ] {
        let mut row = vec!["8H", "5S", "5D", "5C"];
        row.insert(place, "AH");
        let query = json!({ "deck": { "text": "[cheney]" }, "cards": ["5C", "AH", "5S", "8H", "5D"], "previous": previous });
        assert_eq!(studio.call("deal", query).json(), json!({ "row": row, "hidden": "AH" }));
    }
}
