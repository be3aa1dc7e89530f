//! What the name of a file or folder in a course site's download says.

use crate::pattern::pattern;
use crate::results::{Sender, Site, Time};

#[derive(Clone, Debug)]
pub struct Label {
    pub sender: Sender,
    pub content: Content,
    pub is_late: bool,
    /// When it was handed in, on sites that keep every attempt.
    pub time: Option<Time>,
    /// Canvas numbers all uploads in turn.
    pub attachment: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// The student's name for it, or nothing for the folder that holds their files.
    Upload(String),
    /// Text or a link that was typed into the site.
    Typed,
    Receipt,
}

impl Label {
    /// Every way to read a name, the likeliest first.
    pub fn readings(name: &str) -> Vec<Self> {
        if classroom_50(name).is_some() {
            return Vec::new();
        }
        let certain = moodle(name).or_else(|| blackboard(name)).or_else(|| brightspace(name));
        certain.or_else(|| anonymous_canvas(name)).map_or_else(|| canvas(name), |label| vec![label])
    }

    /// A repository's name says nothing by itself, but the folder around it gives the assignment.
    pub fn of_repository(name: &str, folder: &str) -> Option<Self> {
        let assignment = folder.strip_suffix("-submissions").or_else(|| classroom_50(folder))?;
        let login = name.strip_prefix(assignment)?.strip_prefix('-')?;
        Some(Self::new(Site::Classroom, name, Some(login), None, Content::Upload(String::new())))
    }

    fn new(site: Site, name: &str, id: Option<&str>, reply_to: Option<String>, content: Content) -> Self {
        let sender = Sender { site, name: name.into(), id: id.map(String::from), reply_to, attachment: None };
        Self { sender, content, is_late: false, time: None, attachment: 0 }
    }

    /// The name of its submission, which is the same in every download.
    pub fn submission(&self) -> String {
        match &self.sender {
            Sender { site: Site::Canvas | Site::Moodle | Site::Brightspace, name, id: Some(id), .. } => {
                format!("{name}_{id}")
            }
            Sender { name, .. } => name.clone(),
        }
    }
}

/// The assignment, if this names the folder around a Classroom 50 download, whose date looks like Canvas's numbers.
fn classroom_50(folder: &str) -> Option<&str> {
    Some(pattern!(r"^(.+)_submissions_\d{4}_\d\d_\d\d_T(?:_\d\d){3}(?:\.zip)?$").captures(folder)?.extract::<1>().1[0])
}

fn moodle(text: &str) -> Option<Label> {
    let found = pattern!(r"(?s)^((.+?)(?:_(\d+))?_assignsubmission_([a-z]+))(_?)(.*)$").captures(text)?;
    let content = if &found[4] == "file" { Content::Upload(found[6].into()) } else { Content::Typed };
    let reply_to = Some(format!("{}{}/", &found[1], if found[6].is_empty() { &found[5] } else { "" }));
    Some(Label::new(Site::Moodle, &found[2], found.get(3).map(|id| id.as_str()), reply_to, content))
}

fn blackboard(text: &str) -> Option<Label> {
    let found = pattern!(r"(?s)^(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)?$").captures(text)?;
    let content = found.get(3).map_or(Content::Receipt, |file| Content::Upload(file.as_str().into()));
    let time =
        found[2].split('-').filter_map(|part| part.parse::<u16>().ok()).collect::<Vec<_>>().try_into().ok().map(Time);
    Some(Label { time, ..Label::new(Site::Blackboard, &found[1], None, None, content) })
}

fn brightspace(text: &str) -> Option<Label> {
    // A group's name is followed by that of the member who handed in.
    let dated = pattern!(r"(?s)^((\d+)-\d+ - (.+?) ?- (?:.*?- )??([^-]*\d{4},?\s\d[^-]*?))(?: ?- (.*))?$");
    let undated = pattern!(r"(?s)^((\d+)-\d+ - (.+?) ?- (.*?))(?: - (.*))?$");
    let found = dated.captures(text).or_else(|| undated.captures(text))?;
    let content = Content::Upload(found.get(5).map_or("", |file| file.as_str()).into());
    // Feedback must lie as the work did: beside it, or in its folder.
    let reply_to = if found.get(5).is_some() { format!("{} - ", &found[1]) } else { format!("{text}/") };
    let label = Label::new(Site::Brightspace, &found[3], Some(&found[2]), Some(reply_to), content);
    Some(Label { time: brightspace_time(&found[4]), ..label })
}

/// `Sep 1, 2023 529 PM`, or the same with the day first or on a clock of 24 hours.
fn brightspace_time(text: &str) -> Option<Time> {
    const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let text = text.to_lowercase();
    let (_, [date, year, hour, minute, half]) =
        pattern!(r"^(.*)\b(\d{4}),?\s(\d{1,2})[:_.h]?(\d\d)\s?([ap]?)").captures(&text)?.extract();
    let month = (1..).zip(MONTHS).find(|(_, month)| date.contains(month))?.0;
    let [year, day, hour, minute] =
        [year, date.trim_matches(|c: char| !c.is_ascii_digit()), hour, minute].map(|digits| digits.parse::<u16>().ok());
    let hour = if half.is_empty() { hour? } else { hour? % 12 + if half == "p" { 12 } else { 0 } };
    Some(Time([year?, month, day?, hour, minute?, 0]))
}

fn anonymous_canvas(text: &str) -> Option<Label> {
    let (_, [late, code, rest]) = pattern!(r"(?s)^(LATE_|)anon_([^_]+)_(.+)$").captures(text)?.extract();
    canvas_label("anon", !late.is_empty(), code, rest)
}

/// A group's name may end in a number and a file's may start with one, so three in a row can be read in two ways.
fn canvas(text: &str) -> Vec<Label> {
    let read_from = |(at, _)| {
        let (id, rest) = text[at + 1..].split_once('_').filter(|(id, _)| is_number(id))?;
        let late = text[..at].strip_suffix("_LATE").or(text[..at].strip_suffix("_late"));
        canvas_label(Some(late.unwrap_or(&text[..at])).filter(|name| !name.is_empty())?, late.is_some(), id, rest)
    };
    let mut readings: Vec<_> = text.match_indices('_').filter_map(read_from).take(2).collect();
    if let [first, second] = &readings[..] {
        let digits = |label: &Label| label.sender.id.as_ref().map_or(0, String::len);
        let is_adjacent = second.sender.name == first.submission();
        let counts_groups = digits(first) < digits(second).min(3) && second.attachment > first.attachment;
        if is_adjacent && (counts_groups || second.content == Content::Typed) {
            readings.reverse();
        } else if !is_adjacent {
            readings.pop();
        }
    }
    readings
}

fn canvas_label(name: &str, is_late: bool, id: &str, rest: &str) -> Option<Label> {
    if ["text", "link"].contains(&rest.strip_suffix(".html").unwrap_or(rest)) {
        return Some(Label { is_late, ..Label::new(Site::Canvas, name, Some(id), None, Content::Typed) });
    }
    let (number, file) = rest.split_once('_').filter(|(number, file)| is_number(number) && !file.is_empty())?;
    // Canvas takes the first two numbers in a name for the ids, so none may come from a group's name.
    let joined = name.replace('_', "");
    let reply_to = format!("{}{joined}_{id}_{number}_", if is_number(&joined) { "group" } else { "" });
    let mut label = Label::new(Site::Canvas, name, Some(id), Some(reply_to), Content::Upload(file.into()));
    label.sender.attachment = Some(file.into());
    Some(Label { is_late, attachment: number.parse().ok()?, ..label })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sites_names_give_a_submission_and_a_file() {
        let upload = |file: &str| Content::Upload(file.into());
        for (text, submission, content) in [
            ("onea_101_9001_main.py", "onea_101", upload("main.py")),
            ("onea_LATE_101_9001_a_1_2_b.py", "onea_101", upload("a_1_2_b.py")),
            ("onea_101_9001_20231234_maze.py", "onea_101", upload("20231234_maze.py")),
            ("onea_101_text.html", "onea_101", Content::Typed),
            ("team_red_101_9001_main.py", "team_red_101", upload("main.py")),
            ("team_7_101_9001_main.py", "team_7_101", upload("main.py")),
            ("team_7_LATE_101_9001_2_main.py", "team_7_101", upload("2_main.py")),
            ("team_7_101_link.html", "team_7_101", Content::Typed),
            ("LATE_anon_x7Kq2_9001_main.py", "anon_x7Kq2", upload("main.py")),
            ("One A_31_assignsubmission_file", "One A_31", upload("")),
            ("One A_31_assignsubmission_file_", "One A_31", upload("")),
            ("One A_31_assignsubmission_file_my_maze.c", "One A_31", upload("my_maze.c")),
            ("One A_31_assignsubmission_onlinetext_", "One A_31", Content::Typed),
            ("Default group_assignsubmission_file", "Default group", upload("")),
            ("55-42 - One A-B - Sep 1, 2023 529 PM - a - b.py", "One A-B_55", upload("a - b.py")),
            ("55-42 - One A- Sep 1, 2023 529 PM", "One A_55", upload("")),
            ("56-42 - Team 2 - One A - Sep 1, 2023 529 PM - a.py", "Team 2_56", upload("a.py")),
            ("Lab_3_s_1_attempt_2023-09-01-17-29-00_a_b.py", "Lab_3_s_1", upload("a_b.py")),
            ("Lab_3_s_1_attempt_2023-09-01-17-29-00.txt", "Lab_3_s_1", Content::Receipt),
        ] {
            let label = Label::readings(text).into_iter().next().expect(text);
            assert_eq!((label.submission().as_str(), label.content), (submission, content), "{text}");
        }
        for text in ["main.py", "lab_3_maze.py", "_1_2_a.py", "a_1_2_", "index.html", "2023-09 maze"] {
            assert!(Label::readings(text).is_empty(), "{text}");
        }
    }

    #[test]
    fn brightspaces_times_sort_as_times() {
        let in_order = [
            "Dec 31, 2022 1159 PM",
            "Sep 2, 2023 1205 AM",
            "Sep 2, 2023 929 AM",
            "2 September, 2023 10_15 AM",
            "Sep 2, 2023 1201 PM",
            "Sep 2, 2023 101\u{202f}PM",
            "2 Sep 2023 1730",
            "Sep 10, 2023 100 AM",
            "Oct 1, 2023 100 AM",
        ];
        let times = in_order.map(|time| Label::readings(&format!("1-2 - A - {time} - a.py"))[0].time.expect(time));
        assert!(times.is_sorted_by(|earlier, later| earlier < later), "{times:?}");
    }
}
