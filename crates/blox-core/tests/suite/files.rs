//! Level files as people really save them.

use blox_core::{
    Cell, Level, LevelEntry, LevelFault::*, Moves, Notation, Rules, Setup, Symmetry, Tile,
};
use proptest::{prelude::*, sample::select};

use crate::maps::{cases, levels, rules, walled};

const MAP: &str = "#######\n#@ $ .#\n#######";

/// The entries of a file in which `/` ends a line and `MAP` is a map.
fn entries(file: &str) -> Vec<LevelEntry> {
    Level::parse_all(&file.replace('/', "\n").replace("MAP", MAP)).collect()
}

/// Each title, with `+` for multi-push and `!` if the level is not `MAP`, joined by commas.
fn summary(file: &str) -> String {
    let describe = |entry: LevelEntry| {
        let rules = if entry.rules == Some(Rules::MultiPush) {
            "+"
        } else {
            ""
        };
        let verdict = if entry.level == Ok(walled("P * O")) {
            ""
        } else {
            "!"
        };
        format!("{}{rules}{verdict}", entry.title.as_deref().unwrap_or("-"))
    };
    Vec::from_iter(entries(file).into_iter().map(describe)).join(",")
}

fn check_summaries(cases: &[(&str, &str)]) {
    let found = Vec::from_iter(cases.iter().map(|&(file, _)| (file, summary(file))));
    let wrong = found
        .iter()
        .zip(cases)
        .filter(|(found, case)| found.1 != case.1);
    assert_eq!(Vec::from_iter(wrong), []);
}

#[test]
fn each_title_goes_to_its_own_map() {
    check_summaries(&[
        ("MAP/Title: A//MAP/Title: B", "A,B"),
        ("MAP/Title: A/MAP/Title: B", "A,B"),
        ("MAP//Title: A//MAP//Title: B", "A,B"),
        ("Title: A/MAP/Title: B/MAP", "A,B"),
        ("Title: A/MAP//Title: B/MAP", "A,B"),
        ("Title: A//MAP//Title: B//MAP", "A,B"),
        ("Title: Pack/Author: N//MAP/Title: A//MAP/Title: B", "A,B"),
        ("Title: Pack//; A/MAP//; B/MAP", "A,B"),
        ("1/MAP/Title: A//2/MAP", "A,2"),
        ("A/MAP/B/MAP", "A,B"),
        ("; A/MAP/; Title: B/MAP", "A,B"),
        ("; 1/MAP/Title: A/; 2/MAP/Title: B", "A,B"),
        ("A//MAP//B//MAP", "A,B"),
        ("A/Author: N/MAP//B/Author: N/MAP", "A,B"),
        ("MAP/Author: N/a note//MAP", "-,-"),
        ("MAP//two lines/of notes//MAP", "-,-"),
        ("MAP/Comment://words/Comment-End://MAP", "-,-"),
        ("MAP/Title: A//a note/Author: N//MAP", "A,-"),
        (":: made by hand/MAP//B/:: remark/MAP", "-,B"),
        ("; A/; by N/MAP//; Author: N/; B//MAP", "A,B"),
        ("; Pack//; A/MAP", "A"),
        ("; 1/words//MAP//## Two//```text/MAP/```/```/MAP", "1,Two,-"),
        (
            "; Date created: 2001/; Six blocks: hard/MAP",
            "Six blocks: hard",
        ),
        ("MAP/; A//MAP/; B", "A,B"),
        (
            "Level 1: A/MAP//B ; easy/MAP//C; D/MAP",
            "Level 1: A,B,C; D",
        ),
        ("A/=====/MAP//```/MAP/```", "A,-"),
        ("A/MAP/Solution/rRR//MAP//Solution//rRR//MAP", "A,-,-"),
        ("####### ; A/#@ $ .# ; here/#######", "A"),
    ]);
}

#[test]
fn rules_banners_and_numerals_are_not_maps() {
    check_summaries(&[
        ("##########//MAP//##########//MAP", "-,-"),
        ("##########/MAP/##########/; B/MAP", "-,B"),
        ("#########/# Apple #/#########/MAP", "Apple"),
        ("#########/#       #/# v1.0! #/#########//; A/MAP", "A"),
        ("# # ###/### # #/# # ###//MAP", "-"),
        ("*********/* Pack. */*********//; A/MAP", "A"),
        (
            "## Apple ##/MAP/# Bob/MAP/## 3 ##/MAP//#4/MAP",
            "Apple,Bob,3,#4",
        ),
        ("X/MAP/XIX/MAP//XX//MAP", "X,XIX,XX"),
        (
            "X/XXXXXXX/XP * OX/XXXXXXX//XXIX/XXXXXXX/XP * OX/XXXXXXX",
            "X,XXIX",
        ),
        (
            "XXX//XXXXXXX/XP * OX/XXXXXXX//XBOX/XXXXXXX/XP * OX/XXXXXXX",
            "XXX,XBOX",
        ),
        ("-- X --/MAP/-------/MAP", "-- X --,-"),
        ("| a | b |/|---|---|/| 1.0 | 2 |//; A/MAP", "A"),
    ]);
}

#[test]
fn a_rule_belongs_to_one_level_unless_it_heads_the_file() {
    check_summaries(&[
        ("; A/; Rules: multi-push/MAP//; B/MAP", "A+,B"),
        ("; A//MAP//; B/; Rules: multi-push//MAP//MAP", "A,B+,-"),
        ("; A/MAP/; B/; rules: Multi Push/MAP", "A,B+"),
        ("MAP//Rules: multi-push/C/MAP", "-,-+"),
        ("MAP//; Rules: multi-push/; B/MAP", "-,B+"),
        ("MAP/Title: A/Rules: multi-push//MAP/Title: B", "A+,B"),
        ("MAP//MAP/; Rules: multi-push", "-,-+"),
        ("Rules: multi-push//; A/MAP//MAP/Rules: single-push", "A+,-"),
        ("Rules: push every box to a goal//MAP", "-"),
        ("; Rules: multi-psuh/MAP//MAP", "-!,-"),
    ]);
}

#[test]
fn other_ways_to_draw_a_map_give_the_same_level() {
    for file in [
        "#######/#p-b_.#/#######",
        "#######/#@*$B.#/#######",
        "#######/#@\u{a0}$\u{a0}.#/#######",
        "7#|#@-$-.#|7#",
        "7#|#p-b-.#|/3(2#)#",
        "7X|XP * OX|7X",
        "7X_XP-b-OX_7X",
        "#######//#@ $ .#//#######",
        "#######/; the only row/#@ $ .#/#######",
        " * /  #######/* #@ $ .#/  #######",
        "-------/|@.0.^|/-------",
        "<a@b.c>/<d@e.f>//-------/|@%0d^|/-------",
        "┌─────┐/│@·`<^│/└─────┘",
    ] {
        assert_eq!(summary(file).split(',').count(), 1, "{file}");
        assert_eq!(entries(file)[0].level, Ok(walled("P * O")), "{file}");
    }
    assert_eq!(
        summary("7#|#@-$-.#|7#/7#|#@-$-.#|7#/7X_XP-b-OX_7X_multi-push"),
        "-,-,-+"
    );
}

#[test]
fn a_damaged_map_is_one_bad_entry_with_its_real_cause() {
    let cases = [
        ("*******/*@ $ .*/*******", BlockOnGoal, 2),
        ("#######/#@ $ .#/*     #/#     #/#######", BlockOnGoal, 3),
        ("#######/#@ $  #/      #/#  .  #/#######", OpenBorder, 3),
        ("#######/#@ $  #/oops/#  .  #/#######", OpenBorder, 3),
        ("#######/# abc #/#@ $ .#/#######", UnknownCharacter('a'), 2),
        (
            "#######/#@ $  #/# abc #/#  .  #/#######",
            UnknownCharacter('a'),
            3,
        ),
        ("#######/#@ $ .#", OpenBorder, 2),
        ("#######/#P $ .#/#######", PlayerOnGoal, 2),
        ("XXXXX/XP*0X/XXXXX", UnknownCharacter('0'), 2),
        ("XXXXX/XPxOX/XXXXX", UnknownCharacter('x'), 2),
        ("xxxxx/xp*ox/xxxxx", UnknownCharacter('x'), 2),
        ("> #####/> #@$.#/> #####", UnknownCharacter('>'), 2),
        ("XXXXX/X@$.X/XXXXX", UnknownCharacter('X'), 2),
        ("WWWWW/W@$ W/W . W/WWWWW", UnknownCharacter('W'), 2),
        ("#####/#@$.#/*****//B", BlockOnGoal, 3),
        ("7#|#@-$-.#|2(#", BadRunLength, 1),
        ("99999999999999999999999#|#@$.#", TooLarge, 1),
        ("9(9(9(9(9(9(9(9(9(#|)))))))))", TooLarge, 1),
        ("7X_XP-b-OX_3X", OpenBorder, 1),
        ("-------/|@.0@^|/-------", TwoPlayers, 2),
        ("-------/|@.8.^|/-------", UnknownCharacter('8'), 2),
    ];
    for (map, fault, line) in cases {
        let file = format!("; A/MAP//; B/{map}//; C/MAP");
        assert_eq!(summary(&file), "A,B!,C", "{map}");
        let error = entries(&file).remove(1).level.unwrap_err();
        assert_eq!((error.fault, error.line - 6), (fault, line), "{map}");
    }
}

#[test]
fn other_formats_get_one_message() {
    for file in [
        "<?xml version=\"1.0\"?>/<Level Id=\"1\">/<L>#####</L>/<L>#@$.#</L>",
        "title Crates/=======/LEGEND/# = Wall/* = Crate/@ = Crate and Target//COLLISIONLAYERS//MAP//MAP",
    ] {
        let faults = entries(file)
            .into_iter()
            .map(|entry| entry.level.unwrap_err().fault);
        assert_eq!(Vec::from_iter(faults), [OtherFormat]);
    }
}

#[test]
fn solutions_follow_their_map() {
    let solutions = |notes: &str| {
        let entry = entries(&format!("MAP/{notes}//Next/MAP")).remove(0);
        let all = entry.solutions.read().map_err(|error| error.to_string())?;
        Ok::<_, String>(Vec::from_iter(all.iter().map(Moves::to_string)).join(" "))
    };
    for (notes, expected) in [
        ("Solution/r R/R//Best/rRR", "rRR rRR"),
        ("Solution: 2(3(dr)R)", "drdrdrRdrdrdrR"),
        (
            "Solution/2(lr lr lr lr lr 3/u)",
            "lrlrlrlrlruuulrlrlrlrlruuu",
        ),
        ("Snapshot/rl/Solution/rRR", "rRR"),
        ("a note", ""),
    ] {
        assert_eq!(solutions(notes).as_deref(), Ok(expected));
    }
    for notes in ["9(9(9(9(9(9(9(9(9(r)))))))))", "600000r//600000l"] {
        assert!(solutions(notes).unwrap_err().contains("too many moves"));
    }
}

#[test]
fn malformed_run_lengths_name_their_place() {
    for (text, number) in [
        ("r2", 2),
        ("r(l", 2),
        ("rl)", 3),
        ("0r", 1),
        ("9()", 3),
        ("r x", 2),
    ] {
        assert_eq!(text.parse::<Moves>().unwrap_err().number, number, "{text}");
    }
}

#[test]
fn a_whole_nethack_screen_is_one_level() {
    let screen = "\
You hear a door open.  The boulder fills a pit.--More--

          -------  ----
          |.%.d.|  |.<|
          |.0@0.----@?|
          +.0...^%^^..|
          -------------

Ann the Digger    St:10 Dx:11 Co:16 In:17 Wi:12 Ch:9  Lawful
Dlvl:7 $:0 HP:40(40) Pw:10(10) AC:0 Xp:5 T:2100";
    let expected = walled("X     XXXX  |X *P* XXXX  |  *   OOOO  ");
    let entries = entries(&format!("{screen}\n{screen}"));
    assert_eq!(entries.len(), 2);
    for entry in entries {
        assert_eq!((entry.notation, entry.title), (Notation::NetHack, None));
        assert_eq!(
            entry.level.unwrap().canonical().level(),
            expected.canonical().level()
        );
    }
}

/// A level with scraps of wall around it, some of them apart from all else.
fn decorated() -> impl Strategy<Value = Level> {
    let scraps = prop::collection::vec((0..12_u8, 0..10_u8), 0..4);
    (levels(5, 4), scraps, select(Symmetry::ALL.as_slice())).prop_map(
        |(level, scraps, symmetry)| {
            let size = scraps
                .iter()
                .fold((level.width(), level.height()), |size, scrap| {
                    (size.0.max(scrap.0 + 1), size.1.max(scrap.1 + 1))
                });
            let mut setup = Setup::from(&level);
            setup.resize(size.0, size.1);
            for cell in setup
                .cells()
                .filter(|&cell| level.tile(cell) == Tile::Outside)
            {
                let is_scrap = scraps
                    .iter()
                    .any(|scrap| Cell::new(scrap.0, scrap.1) == cell);
                setup.set_tile(cell, if is_scrap { Tile::Wall } else { Tile::Outside });
            }
            setup.to_level().unwrap().transformed(symmetry)
        },
    )
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn every_image_of_a_level_reads_back(level in decorated(), rules in rules()) {
        prop_assert_eq!(&level.to_string().parse::<Level>()?, &level);
        let line = level.one_line(rules);
        prop_assert!(line.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-_".contains(symbol)));
        prop_assert_eq!(line.parse(), Ok(level.start(rules)));
    }

    #[test]
    fn a_written_file_reads_back(
        notation in select(Notation::ALL.as_slice()),
        file in prop::collection::vec((decorated(), rules(), "|[ -~]{1,6}|(Rules|Title): [a-z]{3}"), 1..4),
    ) {
        let write = |(level, rules, title): &(Level, Rules, String)| {
            format!("{}\n\n", level.written(notation).title(title).rules(*rules))
        };
        let entries = Vec::from_iter(Level::parse_all(&String::from_iter(file.iter().map(write))));
        prop_assert_eq!(entries.len(), file.len());
        for (entry, (level, rules, title)) in entries.into_iter().zip(&file) {
            prop_assert_eq!(entry.title.unwrap_or_default(), title.trim());
            prop_assert_eq!((entry.rules.unwrap_or_default(), entry.notation), (*rules, notation));
            let (read, written) = (entry.level?.canonical(), level.canonical());
            prop_assert_eq!(read.level(), written.level());
        }
    }
}
