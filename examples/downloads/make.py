#!/usr/bin/env python3
"""Writes each site's submissions.zip from the example class's programs, named as that site names them."""

import io
import zipfile
from pathlib import Path

HERE = Path(__file__).parent
CLASS = HERE.parent / "class" / "layered"

RIGHT = (CLASS / "right-printed-list.py").read_bytes()
RIGHT_IN_C = (CLASS / "right-handout.c").read_bytes()
WRONG_COST = (CLASS / "wrong-cost.py").read_bytes()
LONG_WAY = (CLASS / "not-shortest" / "main.py").read_bytes()
ITS_GRAPH = (CLASS / "not-shortest" / "maze_graph.py").read_bytes()
REPORT = b"%PDF-1.4\n% A stand-in for a report.\n%%EOF\n"
PAGE = b"<html><body>A stand-in for a page that the site adds.</body></html>\n"


def zipped(files: dict[str, bytes]) -> bytes:
    """Stored and with no dates, so that the bytes are the same on every machine."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, contents in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, contents)
    return buffer.getvalue()


def receipt(name: str, login: str) -> bytes:
    return f"Name: {name} ({login})\nAssignment: Maze_Lab\n".encode()


DOWNLOADS = {
    "canvas": {
        "onestudent_101_9001_maze.c": RIGHT_IN_C,
        "onestudent_101_9002_report.pdf": REPORT,
        "twostudent_LATE_102_9010_report.pdf": REPORT,
        "twostudent_LATE_102_9011_main-1.py": LONG_WAY,
        "twostudent_LATE_102_9012_maze_graph-1.py": ITS_GRAPH,
        "threestudent_103_9003_lab.zip": zipped({"lab/maze.py": WRONG_COST}),
        "fourstudent_104_9004_report.pdf": REPORT,
        "fivestudent_105_text.html": PAGE,
        "sixstudent_106_9005_maze.py.txt": RIGHT,
    },
    "moodle": {
        "Team Red_12_assignsubmission_file/maze.py": RIGHT,
        "Team Red_12_assignsubmission_file/report.pdf": REPORT,
        "Team Red_12_assignsubmission_onlinetext/onlinetext.html": PAGE,
        "Team Blue_13_assignsubmission_file/main.py": LONG_WAY,
        "Team Blue_13_assignsubmission_file/maze_graph.py": ITS_GRAPH,
    },
    "brightspace": {
        "index.html": PAGE,
        "501-77 - Student One - Sep 1, 2025 929 AM - maze.py": WRONG_COST,
        "501-77 - Student One - Sep 1, 2025 1015 AM - maze.py": RIGHT,
        "502-77 - Student Two - Sep 2, 2025 529 PM - main.py": LONG_WAY,
        "502-77 - Student Two - Sep 2, 2025 529 PM - maze_graph.py": ITS_GRAPH,
        "503-77 - Stu\u0308dent Three - Aug 30, 2025 1201 AM - maze.py": WRONG_COST,
    },
    "blackboard": {
        "Maze_Lab_s1_attempt_2025-09-01-09-29-00.txt": receipt("Student One", "s1"),
        "Maze_Lab_s1_attempt_2025-09-01-09-29-00_old.py": WRONG_COST,
        "Maze_Lab_s1_attempt_2025-09-01-17-29-00.txt": receipt("Student One", "s1"),
        "Maze_Lab_s1_attempt_2025-09-01-17-29-00_maze.py": RIGHT,
        "Maze_Lab_x_s1_attempt_2025-09-02-08-00-00.txt": receipt("Student Two", "x_s1"),
        "Maze_Lab_x_s1_attempt_2025-09-02-08-00-00_main.py": LONG_WAY,
        "Maze_Lab_x_s1_attempt_2025-09-02-08-00-00_maze_graph.py": ITS_GRAPH,
    },
    "classroom": {
        "maze-lab-submissions/maze-lab-student-one/maze.py": RIGHT,
        "maze-lab-submissions/maze-lab-student-one/.git/HEAD": b"ref: refs/heads/main\n",
        "maze-lab-submissions/maze-lab-one/src/main.py": LONG_WAY,
        "maze-lab-submissions/maze-lab-one/src/maze_graph.py": ITS_GRAPH,
        "maze-lab-submissions/maze-lab-pair-a/maze.py": WRONG_COST,
    },
}

for site, files in DOWNLOADS.items():
    (HERE / site / "submissions.zip").write_bytes(zipped(files))

# A week later, the student who had handed in only a report has added a program.
LATER = {**DOWNLOADS["canvas"], "fourstudent_LATE_104_9020_maze.py": RIGHT}
LATER["fourstudent_LATE_104_9004_report.pdf"] = LATER.pop("fourstudent_104_9004_report.pdf")
(HERE / "canvas" / "later.zip").write_bytes(zipped(LATER))
