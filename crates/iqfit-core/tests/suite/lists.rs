//! Lists and pictures as people really save them.

use iqfit_core::{Board, BookNumber};
use proptest::prelude::*;

use crate::{config, positions};

const A: &str = "B70Wg22SN21Ns80E";
const B: &str = "n71EO41Nr43S";
const WIZARD: &str = "n33SS30N";
const SOLUTION: &str = "b00Wg60SI10Sl03Sn33SO52Np12NR80ES30Ny63S";
/// A picture of `A`.
const PICTURE: &str = ".......bbs\n..nnn..bss\n..ngn..bbs\n..ggg..b.s\n..........\n";
const UPRIGHT: &str = ".....\n.....\n.gnn.\n.ggn.\n.gnn.\n.....\n.....\n.bbbb\n..bsb\n.ssss\n";

fn read(text: &str) -> Vec<String> {
    let entries = Board::parse_all(text);
    entries
        .map(|entry| {
            entry
                .board
                .map_or("error".into(), |board| board.to_string())
        })
        .collect()
}

fn titles(text: &str) -> Vec<String> {
    Board::parse_all(text)
        .map(|entry| entry.title.unwrap_or_default())
        .collect()
}

/// The one bad entry of a text, with its line.
fn complaint(text: &str) -> String {
    let faults = Board::parse_all(text).filter_map(|it| Some((it.line, it.board.err()?)));
    let faults: Vec<_> = faults.collect();
    assert_eq!(faults.len(), 1, "{text}");
    format!("{}: {}", faults[0].0, faults[0].1)
}

/// The picture with each row's cells joined and wrapped in another way.
fn redrawn(picture: &str, empty: &str, between: &str, [before, after]: [&str; 2]) -> String {
    let row = |row: &str| {
        let cells = row.chars().map(|cell| cell.to_string().replace('.', empty));
        format!("{before}{}{after}\n", Vec::from_iter(cells).join(between))
    };
    picture.lines().map(row).collect()
}

#[test]
fn what_stands_around_a_string_is_ignored() {
    for form in [
        "1. @",
        "2) @",
        "#3 @",
        "Puzzle #4: @",
        "- @",
        "* `@`",
        "(@)",
        "“@”",
        " 25  junior   @",
        "P01,@",
        "B12 @",
        "@,12s",
        "@ (hard)",
        "@ # like n00S",
        "@ // like n00S",
        "7;@;2027-01-04T14:05",
        "\"7\",\"@\",\"easy\"",
        "| 1 | @ |",
        "@\tnotes",
        "@,try b00W first",
        "  \"@\",",
        "{\"position\":\"@\",\"score\":3}",
        "\u{a0}@\u{a0}",
        "3fa85f64-5717-4562-b3fc-2c963f66afa6,@",
        "Empty corners: @",
        "[1] @",
        "#N/A,@",
    ] {
        let line = |position| form.replace('@', position);
        assert_eq!(
            read(&format!("{}\r\n{}", line(A), line(B))),
            [A, B],
            "{form}"
        );
    }
    for between in [",", "\t", " ", ";", "\",\"", " -> "] {
        assert_eq!(
            read(&format!("{WIZARD}{between}{SOLUTION}")),
            [WIZARD],
            "{between}"
        );
    }
    assert_eq!(
        read(&format!("{WIZARD}\nSolution: {SOLUTION}\n{SOLUTION}")),
        [WIZARD, SOLUTION]
    );
}

#[test]
fn the_pieces_of_one_string_stay_together() {
    for text in [
        "S30n, n33s",
        "1. n33S S30N",
        "n33S;S30N",
        "n33S-S30N",
        "4,n33S\tS30N,easy",
        "[n33S, S30N]",
    ] {
        assert_eq!(read(text), [WIZARD], "{text}");
    }
}

#[test]
fn json_may_hold_many_on_a_line() {
    for text in [
        format!("[\"{A}\",\"empty\",\"n33X\",\"{B}\"]"),
        format!("['{A}', 'empty', 'n33X', '{B}']"),
        format!("{{\"all\": [\"{A}\", \"empty\",\n\"n33X\", \"{B}\"]}}"),
        format!("[{{\"at\":\"{A}\"}},{{\"at\":\"empty\"}},{{\"at\":\"n33X\"}},{{\"at\":\"{B}\"}}]"),
    ] {
        assert_eq!(read(&text), [A, "empty", "error", B], "{text}");
    }
    assert_eq!(
        read(&format!("[{}\"{B}\"]", format!("\"{A}\",").repeat(5_000))).len(),
        5_001
    );
}

#[test]
fn a_heading_is_no_entry() {
    for heading in [
        "Beginners",
        "Beginnings",
        "Puzzle 1",
        "No. 1000",
        "number,challenge",
        "Spring 2027",
        "green",
        "Sorry",
        "1.",
        "#12",
        "==========",
        "-----",
        "--- 12 ---",
        "--- Easy ---",
        "##########",
        "# no spoil",
        "# n33SS30N",
        "// n33SS30N",
        "The empty board is next",
        ",,,,",
        "4 January 2027",
        "10x5 boards",
        "Loading...",
        "|---|---|",
        "```",
        "[",
        "Day 3:",
        "==================== Spoilers ====================",
        "--------------------------------------------------",
        "# ...ssss.../....ss..../........../....n...../...nnn....",
        "https://example.org/iqfit/lists/all/wizard/",
    ] {
        let text =
            format!("{heading}\n{B}\n{heading}\n{PICTURE}{heading}\n\n{heading}\n{B}\n{heading}");
        assert_eq!(read(&text), [B, A, B], "{heading}");
    }
}

#[test]
fn a_mistyped_string_is_one_bad_entry() {
    for slip in [
        "n33X",
        "x33S",
        "n3S",
        "n333S",
        "n33",
        "33S",
        "n35S",
        "nO3S",
        "n33SS3ON",
        "n33S S30",
        "n33 S30N",
        "n33S S3ON",
        "n33X,S30N",
        "n3SS30N",
        "n3ss30n",
        "n 33 S",
        "B70Wg22S N21",
        "s90N",
        "n33SS30N n71EO41Nr43S",
        "n33S and S30N",
        "n33SS30N;n71EO41Nr43S",
        "n33ŠS30N",
        "n33S.S3N",
        "nq3S",
        "n3qS",
        "n331",
    ] {
        for label in ["", "2. "] {
            assert_eq!(
                read(&format!("{A}\n{label}{slip}\n{B}")),
                [A, "error", B],
                "{label}{slip}"
            );
        }
    }
    assert_eq!(read(&format!("1,n33SS30X,{SOLUTION}")), ["error"]);
}

#[test]
fn labels_and_headings_are_titles() {
    let text = format!(
        "My list\n1. {A}\n 25  junior  {A}\n\"Bob's, hard\",{A}\n{A} (tricky)\n\nNice (really)\n{PICTURE}{PICTURE}"
    );
    assert_eq!(
        titles(&text),
        [
            "1",
            "25 junior",
            "Bob's, hard",
            "tricky",
            "Nice (really)",
            ""
        ]
    );
    assert_eq!(
        titles(&format!("Easy\n{A}\n{B}\nHard\n{B}\n\n{A}")),
        ["", "", "Hard", ""]
    );
    let objects = format!("[{{\"n\":1,\"at\":\"{A}\"}}, {{\"at\": \"{B}\"}}]");
    assert_eq!(titles(&objects), ["1", ""]);
    let long = format!("\x1b{} {A}", "é".repeat(300));
    assert_eq!(titles(&long), ["é".repeat(200)]);
}

#[test]
fn a_bare_number_is_from_the_book_unless_it_could_be_a_label() {
    let [first, second] = [0, 1].map(|index| BookNumber::ALL[index].challenge().to_string());
    assert_eq!(
        read(&format!("1\n2 # next\n\n{A}\n121\n1")),
        [&first, &second, A, "error", &first]
    );
    assert_eq!(
        read(&format!("1\n{A}\n2\n{PICTURE}")),
        ["error", A, "error", A]
    );
    assert_eq!(
        complaint(&format!("\n7\n{A}")),
        "2: 7 could be a book number or a label; write `7:` for a label, or put a blank line under a book number"
    );
    assert_eq!(titles(&format!("7:\n{A}")), ["7"]);
    assert_eq!(
        Board::parse_all("25").next().map(|it| (it.line, it.number)),
        Some((1, Some(25)))
    );
}

#[test]
fn a_picture_reads_with_any_mark_for_empty_and_in_any_table() {
    let bare = ["", ""];
    let marks = [".", "0", "x", "X", "-", "#", "_", "*", "·", "1", "?", "e"];
    let spaced = marks
        .into_iter()
        .flat_map(|mark| [(mark, "", bare), (mark, " ", bare)]);
    let tables = [
        ("", ",", bare),
        ("", ";", bare),
        ("", "\t", bare),
        ("#", ",", bare),
        ("", "\",\"", ["\"", "\""]),
        (".", "', '", ["['", "'],"]),
        (".", "", ["  \"", "\","]),
        (".", "", ["|", "|"]),
        (" ", " | ", ["| ", " |"]),
        (".", "", ["", " # note"]),
    ];
    for (empty, between, around) in spaced.chain(tables) {
        for picture in [PICTURE, UPRIGHT] {
            let text = redrawn(picture, empty, between, around);
            assert_eq!(
                read(&format!("{text}{text}\n{text}{B}")),
                [A, A, A, B],
                "{text}"
            );
        }
    }
    for mark in marks {
        let text = PICTURE.trim_end().replace('.', mark).replace('\n', "/");
        assert_eq!(read(&format!("{text}\n1. {text}")), [A, A], "{text}");
        assert_eq!(text.parse::<Board>().unwrap().to_string(), A);
    }
}

#[test]
fn a_spreadsheet_may_add_empty_rows_and_columns() {
    let sheet = redrawn(PICTURE, "", ",", ["", ""]);
    assert_eq!(read(&format!("{sheet},,,,,,,,,\n{sheet}")), [A, A]);
    assert_eq!(read(&redrawn(PICTURE, "", ",", [",", ""])).len(), 1);
    assert_eq!(read(&redrawn(PICTURE, ".", ",", ["", ",,"])), [A]);
    assert_eq!(read(&redrawn(PICTURE, "", ",", ["", ","])), ["error"]);
}

#[test]
fn our_own_drawing_is_one_position_with_or_without_its_string() {
    let rows = redrawn(PICTURE, ".", "  ", ["  ", " "]);
    let rows: String = rows
        .lines()
        .zip(0..)
        .map(|(row, number)| format!("{number}{row}\n"))
        .collect();
    let drawing = format!("   0  1  2  3  4  5  6  7  8  9\n{rows}");
    assert_eq!(drawing.parse::<Board>().unwrap().to_string(), A);
    assert_eq!(
        read(&format!(
            "{drawing}{A}\n\n{drawing}{drawing}{B}\n{drawing}\n{A}"
        )),
        [A, A, A, B, A, A]
    );
}

#[test]
fn a_wrong_picture_is_one_bad_entry_that_names_the_cause() {
    let two_letters = redrawn(PICTURE, ".", " ", ["", ""])
        .replace('b', "Bl")
        .replace('s', "Lb");
    for (text, cause) in [
        (
            PICTURE.replacen("..nnn..bss\n", "", 1),
            "a picture has 5 rows, but this one has 4",
        ),
        (
            format!("..........\n{PICTURE}"),
            "a picture has 5 rows, but this one has 6",
        ),
        (
            PICTURE.replacen("..ngn..bbs", "..ngn", 1),
            "row 2 has 5 cells instead of 10",
        ),
        (
            PICTURE.replacen(".......", "......", 1),
            "row 0 has 9 cells instead of 10",
        ),
        (
            PICTURE.replacen("b.s", "b0s", 1),
            "'0' at column 8, row 3 is not a piece",
        ),
        (
            PICTURE.replace('s', "c"),
            "'c' at column 9, row 0 is not a piece",
        ),
        (
            PICTURE
                .replace('s', "C")
                .replace('b', "A")
                .replace('n', "D"),
            "'A' at column 7, row 0 is not a piece",
        ),
        (two_letters, "column 7, row 0 holds more than one letter"),
        (
            UPRIGHT.replacen(".....\n", "", 1),
            "an upright picture has 10 rows of 5, but this one has 9",
        ),
        (
            UPRIGHT.replacen(".ggn.", ".ggn", 1),
            "row 3 of this upright picture has 4 cells",
        ),
        (
            "...ssss.../....ss..../....n...../...nnn....\n".into(),
            "a picture has 5 rows, but this one has 4",
        ),
    ] {
        let file = format!("{B}\n{text}\n{PICTURE}");
        assert_eq!(read(&file), [B, "error", A], "{text}");
        assert!(
            complaint(&file).starts_with(&format!("2: {cause}")),
            "{}",
            complaint(&file)
        );
    }
    assert_eq!(
        read(&format!("{PICTURE}{}{B}", &PICTURE[11..])),
        ["error", "error", B]
    );
}

#[test]
fn a_file_with_no_position_is_an_error() {
    for text in ["", "\n\n", "# nothing\nJust a heading\n"] {
        assert!(complaint(text).starts_with("1: there is no position"));
    }
}

proptest! {
    #![proptest_config(config(512))]

    #[test]
    fn any_board_reads_back_from_a_list(board in positions(0), mark in "[.0x#-]", gap in "[ ,]?", title in "(Puzzle 3\n)?") {
        let lying = board.picture().to_string();
        let cell = |row: usize, column: usize| char::from(lying.as_bytes()[11 * (4 - column) + row]);
        let upright: String = (0..10).flat_map(|row| (0..5).map(move |column| cell(row, column)).chain(['\n'])).collect();
        let [lying, upright] = [&lying, &upright].map(|picture| redrawn(picture, &mark, &gap, ["", ""]));
        let one_line = board.picture().to_string().replace('\n', "/").replace('.', &mark);
        let text = format!("{title}{lying}\n{title}{upright}\n{title}1. {board}\n{one_line}");
        prop_assert_eq!(read(&text), vec![board.to_string(); 4], "{}", text);
    }

    #[test]
    fn one_slip_in_a_string_never_makes_it_a_heading(board in positions(1), at in 0..40usize, slip in "[a-zA-Z0-9 .é]{0,2}") {
        let mut text = board.to_string();
        let at = at % text.len();
        text.replace_range(at..=at, &slip);
        // `P01 n33S` is a label and a string.
        prop_assume!(board.piece_count() > 1 && !(at == 3 && slip.contains([' ', '.'])));
        let expected = text.parse::<Board>().map_or("error".into(), |board| board.to_string());
        prop_assert_eq!(read(&format!("{text}\n{B}")), [&*expected, B], "{}", text);
    }

    #[test]
    fn no_text_panics_and_entries_come_in_order(text in "(([.#0bn3S,|/\"\\[\\] é\t]{0,14}|.{0,60})\n){0,14}") {
        let lines: Vec<usize> = Board::parse_all(&text).map(|entry| entry.line).collect();
        prop_assert!(lines.is_sorted() && !lines.is_empty());
        _ = text.parse::<Board>();
    }
}
