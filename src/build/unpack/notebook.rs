//! A Jupyter notebook's code, as a script.

use std::fs;
use std::io;
use std::path::Path;

use serde_json::Value;

use super::own_names::name_of;
use crate::pattern::pattern;
use crate::source::decode;

/// Its pictures can make a notebook large.
const MAX_BYTES: u64 = 32 << 20;

pub fn is_notebook(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ipynb"))
}

/// Writes the script beside it, and says so, if it is a notebook in Python.
pub fn extract(file: &Path) -> io::Result<Option<String>> {
    let is_wanted = is_notebook(file) && file.metadata()?.len() <= MAX_BYTES;
    let Some(code) = is_wanted.then(|| fs::read(file)).transpose()?.and_then(|bytes| script(&decode(&bytes))) else {
        return Ok(None);
    };
    let target = file.with_extension("py");
    fs::write(&target, code)?;
    Ok(Some(format!("took the code cells of {} as {}", name_of(file), name_of(&target))))
}

fn script(text: &str) -> Option<String> {
    let notebook: Value = serde_json::from_str(text).ok()?;
    let language = notebook["metadata"]["kernelspec"]["language"].as_str().unwrap_or("python");
    let cells = notebook["cells"].as_array().filter(|_| language.eq_ignore_ascii_case("python"))?;
    // A cell's source is a text or a list of lines.
    let source = |cell: &Value| match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        text => text.as_str().unwrap_or_default().to_owned(),
    };
    let is_python =
        |code: &String| !code.starts_with("%%") || pattern!(r"^%%(?:time|capture|writefile .*\.py)\b").is_match(code);
    let code = cells.iter().filter(|cell| cell["cell_type"] == "code").map(source).filter(is_python);
    // Commands for Jupyter or the shell, such as `%matplotlib inline` and `!pip install`.
    let command = pattern!(r"(?m)^([%!]+[a-z])");
    Some(code.map(|code| command.replace_all(&code, "# $1").into_owned() + "\n\n").collect())
}
