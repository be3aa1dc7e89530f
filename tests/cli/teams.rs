//! A team's mark goes to every member.

use crate::small_class::*;
use crate::support::Run;

const ROSTER: &str = "Student,ID,SIS Login ID,Mazes (8)
\"A, One\",101,s1,
\"B, Two\",102,s2,
\"C, Three\",103,s3,
\"D, Four\",104,s4,
";

/// Fills in the roster for one set of submissions, with each file of teams in turn.
fn filler(names: &[&str]) -> impl Fn(&str) -> Run {
    let folder = graded(names);
    folder.write("roster.csv", ROSTER).write("mazegrade.toml", "[rubric.layered]\ngraph = 0\nreport = 0\n");
    move |teams| {
        folder.write("teams.csv", teams);
        folder.run("report results.json --roster roster.csv --teams teams.csv --export-gradebook -")
    }
}

#[track_caller]
fn marks_go_to(run: Run, logins: &[&str]) -> Run {
    let marked = run.stdout.lines().filter_map(|row| row.strip_suffix(",75")?.rsplit(',').next());
    assert_eq!(marked.collect::<Vec<_>>(), logins, "{}", run.stderr);
    run
}

#[test]
fn the_file_of_teams_may_be_written_in_any_usual_way() {
    let fill = filler(&["teamred_102_9_a"]);
    for teams in [
        "team,student\nTeam Red,s1\nTeam Red,s2\nTeam Blue,s3\n",
        "s1,Team Red\n102,Team Red\nThree C,Team Blue",
        "\u{feff}Teams for the lab\r\n\r\nName;Group\r\nA, One;Team Red\r\nB, Two; team red \r\n",
        "A, One;Team Red\nB, Two;Team\u{a0}Red\n",
        "name,canvas_user_id,login_id,group_name\n\"A, One\",101,s1,Team Red\n\"B, Two\",102,s2,Team Red\n",
    ] {
        marks_go_to(fill(teams), &["s1", "s2"]);
    }
}

#[test]
fn one_member_may_hand_in_for_all_but_not_two() {
    let fill = filler(&["s1", "cthree_103_9_a", "s4"]);
    marks_go_to(fill("red,s1\nred,s2\nblue,s3\nblue,s4\n"), &["s1", "s2"]).complains("with several submissions");
}

#[test]
fn a_team_that_is_in_doubt_gets_nothing() {
    let fill = filler(&["teamred_104_9_a", "team11"]);
    let run = marks_go_to(fill("Team Red,s1\nTeam 1.1,s2\nTeam 11,s3\nTeam 11,s9\n"), &[]);
    run.complains("its id belongs to D, Four").complains("left out:\n  team11").complains("teams.csv:4: s9");
}

#[test]
fn a_bad_file_of_teams_is_refused_at_its_line() {
    let fill = filler(&["s1"]);
    fill("red,s1\nblue,s2\nblue,101\n")
        .exits(2)
        .complains("teams.csv:3: 101 is in `blue` here, and in `red` on line 1");
    fill("s1\ns2\n").exits(2).complains("teams.csv:1: expected two columns");
    fill("s1,s2\ns3,s4\n").exits(2).complains("cannot tell which column is the team");
}
