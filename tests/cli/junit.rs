//! `check --export-junit`.

use roxmltree::Document;

use crate::support::Folder;

#[test]
fn each_case_is_a_test_and_each_fault_has_a_body() {
    let xml = Folder::with_every_status().run("check --deny-orphans --export-junit -").exits(1).stdout;
    let document = Document::parse(&xml).unwrap();
    for element in [document.root_element(), document.root_element().first_element_child().unwrap()] {
        assert_eq!(["tests", "failures", "errors"].map(|name| element.attribute(name).unwrap()), ["5", "3", "1"]);
    }
    let tests: Vec<_> = document.descendants().filter(|node| node.has_tag_name("testcase")).collect();
    let expected = [
        ("failed", "failure", "-W W\n+E E"),
        ("invalid", "error", "cases/invalid:2:2"),
        ("missing", "failure", "no golden file"),
        ("passed", "", ""),
        ("orphan.golden", "failure", "has no case"),
    ];
    assert_eq!(tests.len(), expected.len());
    for (test, (name, element, body)) in tests.iter().zip(expected) {
        let fault = test.first_element_child();
        assert_eq!((test.attribute("name").unwrap(), fault.map_or("", |node| node.tag_name().name())), (name, element));
        assert!(fault.and_then(|node| node.text()).unwrap_or("").contains(body), "{xml}");
    }
}

#[cfg(unix)]
#[test]
fn the_xml_is_valid_whatever_bytes_the_files_hold() {
    let names = ["<a>&\"']]>", "esc\x1b", "esc\x01", "line\nbreak", "tab\t\u{ffff}"];
    let folder = Folder::with_cases(&names);
    let bytes: Vec<u8> = (0..=255).chain("]]>\u{fffe}\u{ffff}".bytes()).collect();
    for name in names {
        folder.write(&format!("expected/{name}.golden"), &bytes);
    }
    folder.write("cases/invalid", "3 1 1\nS\x1b<\u{ffff}\n");
    let xml = folder.run("check --export-junit -").exits(1).omits("\x1b").stdout;
    let document = Document::parse(&xml).unwrap();
    let tests = document.descendants().filter(|node| node.has_tag_name("testcase"));
    let distinct: std::collections::HashSet<_> = tests.map(|test| test.attribute("name").unwrap()).collect();
    assert!(distinct.len() == 6 && distinct.contains(names[0]), "{distinct:?}");
}
