//! Reading and writing levels and moves.

use blox_core::{
    Cell, Difficulty, Direction, Level,
    LevelFault::{self, *},
    Moves, Preset, Rules, Tile, Zoom,
};
use proptest::prelude::*;

use crate::maps::{cases, levels, walled};

fn fault(rows: &str) -> (LevelFault, usize, usize) {
    let error = rows.replace('|', "\n").parse::<Level>().unwrap_err();
    (error.fault, error.line, error.column)
}

fn room(width: usize, height: usize) -> String {
    let (border, floor) = ("X".repeat(width), " ".repeat(width - 5));
    let empty_rows = format!("X   {floor}X\n").repeat(height - 3);
    format!("{border}\nXP*O{floor}X\n{empty_rows}{border}")
}

#[test]
fn errors_give_the_cause_the_line_and_the_column() {
    for (rows, expected) in [
        ("just words", (NoLevel, 1, 1)),
        ("; title|XXXXX|X *OX|XXXXX", (NoPlayer, 2, 1)),
        ("XXXXXX|XP*OPX|XXXXXX", (TwoPlayers, 2, 5)),
        ("XXXX|XPOX|XXXX", (NoBlock, 1, 1)),
        ("XXXX|XP*X|XXXX", (NoHole, 1, 1)),
        ("XXXXX|XP*OX|X XXX", (OpenBorder, 3, 2)),
        ("XXXXX|XP*O|XXXXX", (OpenBorder, 2, 5)),
        ("XXX|XP*OX|XXXXX", (OpenBorder, 2, 4)),
        ("  XXXXXX|  XP*OéX|  XXXXXX", (UnknownCharacter('é'), 2, 7)),
        ("XXXXX|XP$OX|XXXXX", (UnknownCharacter('$'), 2, 3)),
        ("######|#@$. *|######", (BlockOnGoal, 2, 6)),
        ("#####|#+$.#|#####", (PlayerOnGoal, 2, 2)),
        ("\tXXXXX|    XP*OX|\tXXXXX", (UnevenTabs, 2, 1)),
        ("XXXXX|XP*OX|XXXXX||XXX|XPX", (SecondLevel, 5, 1)),
    ] {
        assert_eq!(fault(rows), expected, "{rows}");
    }
}

#[test]
fn the_largest_level_is_128_by_128() {
    let largest: Level = room(128, 128).parse().unwrap();
    assert_eq!(largest.to_string(), room(128, 128));
    assert_eq!(fault(&room(129, 5)), (TooLarge, 1, 129));
    assert_eq!(fault(&room(5, 129)), (TooLarge, 129, 1));
    assert_eq!(Level::parse_all(&room(3000, 3000)).count(), 1);
}

#[test]
fn xsb_reads_as_the_same_level() {
    let blox: Level = "  XXXX\nXXX  X\nXP* OX\nXXXXXX".parse().unwrap();
    assert_eq!("--####\n###_-#\n#@$ .#\n######".parse(), Ok(blox));
}

#[test]
fn space_outside_the_walls_is_not_floor() {
    let text = "XXX XXX\nXPXXXOX\nX  *  X\nXXXXX X\n    XXX";
    let level: Level = text.parse().unwrap();
    for outside in [Cell::new(3, 0), Cell::new(0, 4), Cell::new(200, 200)] {
        assert_eq!(level.tile(outside), Tile::Outside);
    }
    assert_eq!(level.to_string(), text);
}

#[test]
fn a_bad_level_does_not_lose_the_rest_of_its_file() {
    let file = "; one\nXXXXX\nXP?OX\nXXXXX\nTwo\n#####\n#@$.#\n#####\n\nXXXXX\nXO*PX\nXXXXX";
    let summary = |entry: blox_core::LevelEntry| (entry.line, entry.title, entry.level.ok());
    assert_eq!(
        Level::parse_all(file).map(summary).collect::<Vec<_>>(),
        [
            (2, Some("one".into()), None),
            (6, Some("Two".into()), Some(walled("P*O"))),
            (10, None, Some(walled("O*P"))),
        ]
    );
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let clean = "; Café\nXXXXX\nXP*OX\nXXXXX\n\n; b\nXXXXX\nXO*PX\nXXXXX\n";
    let read = |text: &str| -> Vec<_> {
        Level::parse_all(text)
            .map(|entry| (entry.title, entry.level.unwrap()))
            .collect()
    };
    for saved in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \t\n"),
        clean.replace('\n', "\n    "),
        clean.replace('\n', "\n\t"),
        clean.replace("\n\n", "\n \n\n\n"),
        format!("\u{feff}{}", clean.trim_end()),
    ] {
        assert_eq!(read(&saved), read(clean), "{saved:?}");
    }
}

#[test]
fn titles_hold_no_control_characters() {
    let entry = Level::parse_all("; a\u{1b}[2J\u{9b}b\u{7}\nXXXXX\nXP*OX\nXXXXX").next();
    assert_eq!(entry.unwrap().title.unwrap(), "a[2Jb");
}

#[test]
fn numbers_outside_their_range_are_refused() {
    assert_eq!(
        ["0", "1", "100", "101"].map(|text| text.parse::<Difficulty>().is_ok()),
        [false, true, true, false]
    );
    assert_eq!(
        ["0", "1", "8", "9"].map(|text| text.parse::<Zoom>().is_ok()),
        [false, true, true, false]
    );
}

#[test]
fn names_round_trip() {
    assert_eq!(
        Rules::ALL.map(|it| it.to_string().parse()),
        Rules::ALL.map(Ok)
    );
    assert_eq!(
        Preset::ALL.map(|it| it.to_string().parse()),
        Preset::ALL.map(Ok)
    );
    assert_eq!(
        Direction::ALL.map(|it| it.to_string().parse()),
        Direction::ALL.map(Ok)
    );
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn levels_round_trip(level in levels(12, 9)) {
        prop_assert_eq!(level.to_string().parse(), Ok(level));
    }

    #[test]
    fn moves_round_trip(text in "[lurdLURD]{0,40}") {
        prop_assert_eq!(text.parse::<Moves>()?.to_string(), text);
    }

    #[test]
    fn zoom_scales_every_cell_both_ways(level in levels(5, 4), zoom in 1..=8_usize) {
        let (plain, zoomed) = (level.to_string(), level.zoomed(Zoom::ALL[zoom - 1]).to_string());
        let wide = |row: &str| row.chars().map(|symbol| symbol.to_string().repeat(zoom)).collect::<String>();
        let rows: Vec<_> = plain.lines().flat_map(|row| vec![wide(row); zoom]).collect();
        prop_assert_eq!(zoomed, rows.join("\n"));
    }

    #[test]
    fn no_text_panics_a_parser(text in "(?s).{0,40}|[XP*O#@$.+;_ \t\r\n-]{0,80}|[#@$.|()0-3rR:^ \n-]{0,80}|[XPOb_29x \n-]{0,30}") {
        let lines = text.split(['\r', '\n']).count();
        prop_assert!(Level::parse_all(&text).all(|entry| (1..=lines).contains(&entry.line)));
        let is_lurd = text.chars().all(|letter| "lurdLURD".contains(letter) || letter.is_whitespace());
        let has_runs = text.contains(|symbol| "0123456789()".contains(symbol));
        prop_assert!(text.parse::<Moves>().is_ok() == is_lurd || has_runs);
    }

    #[test]
    fn a_damaged_level_is_refused_or_still_walled_in(
        level in levels(6, 5),
        damage in prop::collection::vec((any::<prop::sample::Index>(), "[X \n]{0,2}"), 1..4),
    ) {
        let mut text = level.to_string();
        for (place, replacement) in damage {
            let place = place.index(text.len());
            text.replace_range(place..=place, &replacement);
        }
        for level in Level::parse_all(&text).filter_map(|entry| entry.level.ok()) {
            let inside = level.cells().filter(|&cell| !matches!(level.tile(cell), Tile::Wall | Tile::Outside));
            for next in inside.flat_map(|cell| Direction::ALL.map(|way| cell.step(way))) {
                prop_assert!(next.is_some_and(|next| level.tile(next) != Tile::Outside));
            }
            prop_assert_eq!(level.to_string().parse(), Ok(level));
        }
    }
}
