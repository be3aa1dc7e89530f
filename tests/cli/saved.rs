//! Results saved by a release must open whole in every later one. Never regenerate these files.

use serde_json::Value;

use crate::support::{Folder, Run, repository};

/// Whether `now` has all that `saved` has. It may have more fields.
fn keeps(saved: &Value, now: &Value) -> bool {
    match (saved, now) {
        (Value::Object(saved), _) => saved.iter().all(|(key, value)| keeps(value, &now[key])),
        (Value::Array(saved), Value::Array(now)) => {
            saved.len() == now.len() && saved.iter().zip(now).all(|(saved, now)| keeps(saved, now))
        }
        _ => saved == now,
    }
}

#[test]
fn results_of_format_version_1_lose_nothing_through_report() {
    for name in ["check", "grade"] {
        let path = repository(&format!("tests/saved/v1/{name}.json"));
        let saved = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let folder = Folder::new();
        let now = Run::of(folder.command("report --export-json -").arg(path)).exits(1).json();
        assert!(keeps(&saved, &now), "{saved}\n{now}");
    }
}
