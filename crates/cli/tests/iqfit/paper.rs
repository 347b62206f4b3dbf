//! SVG images and PDF booklets.

use std::{collections::BTreeSet, fs};

use crate::{Run, command, iqfit};

#[test]
fn an_image_has_a_letter_for_every_ball() {
    let image = iqfit("show --svg n33SS30N").out;
    assert!(image.starts_with("<svg") && image.ends_with("</svg>\n"));
    assert_eq!(image.matches("</text>").count(), 10);
}

#[test]
fn a_booklet_has_its_challenges_first_and_their_solutions_at_the_back() {
    let order = "--level wizard --seed 3 --count 9";
    let pdf = iqfit(&format!("print {order} --cut-outs --output -")).out;
    assert!(pdf.starts_with("%PDF-") && pdf.contains("/Count 8"));
    let back = pdf.find("(Solutions)").unwrap();
    for puzzle in iqfit(&format!("generate {order} --json")).objects() {
        let place = |field: &str| {
            pdf.find(&format!("({})", puzzle[field].as_str().unwrap()))
                .unwrap()
        };
        assert!(place("position") < back && back < place("solution"));
    }
}

/// What each page of a booklet draws.
fn pages(command: &mut assert_cmd::Command) -> Vec<String> {
    let pdf = Run::of(command.args(["--output", "-"])).out;
    let streams = pdf
        .split("\nstream\n")
        .filter(|it| it.starts_with("1 0 0 -1"));
    Vec::from_iter(streams.map(|it| it.split("endstream").next().unwrap().to_owned()))
}

/// The names of the pictures on a page.
fn pictures(page: &str) -> Vec<&str> {
    let lines = page.lines().filter_map(|line| line.strip_suffix(" Do"));
    lines.map(|name| &name[1..]).collect()
}

#[test]
fn the_cover_has_the_rules_and_the_key_and_a_challenge_the_pieces_left() {
    let [cover, challenge, _] = &pages(&mut command("print g82EI63SL02Ws23S"))[..] else {
        panic!("expected a cover, a challenge and its solution");
    };
    assert!(cover.contains("(How to play)") && cover.contains("(n is navy)"));
    assert_eq!(pictures(cover).len(), 20);
    assert_eq!(
        pictures(challenge).join(" "),
        "tray gE IS LW sS bE nE oE pE rE yE"
    );
    assert!(challenge.contains("16 16 re") && challenge.contains("(Done)"));
}

#[test]
fn a_challenge_keeps_its_label_or_its_number_in_the_book() {
    let list = "1. n33SS30N\nKai's 謎, n33SS30N\n\n24\n";
    let page = &pages(command("print --file -").write_stdin(list))[1];
    for caption in [
        "(1  wizard)",
        "(2  wizard  Kai's ?)",
        "(3  starter  book number 24)",
    ] {
        assert!(page.contains(caption), "no {caption} in {page}");
    }
}

#[test]
fn each_level_has_its_own_colour() {
    let band = |number: u8| {
        let page = &pages(&mut command(&format!("print {number}")))[1];
        page.lines()
            .find(|it| it.ends_with(" RG"))
            .unwrap()
            .to_owned()
    };
    assert_eq!(band(1), band(24));
    assert_eq!(BTreeSet::from([1, 25, 49, 73, 97].map(band)).len(), 5);
}

#[test]
fn cut_outs_are_on_the_fronts_of_sheets_with_blank_backs() {
    for challenges in ["1", "1 2 3 4 5 6 7"] {
        let pages = pages(&mut command(&format!("print --cut-outs {challenges}")));
        let mut shapes = BTreeSet::new();
        for sheet in pages.chunks(2).filter(|it| it.concat().contains("/flat-")) {
            assert_eq!(sheet[1].lines().count(), 1, "the back is not blank");
            shapes.extend(pictures(&sheet[0]));
        }
        assert_eq!(shapes.len(), 1 + 20);
    }
}

#[test]
fn the_widest_title_stays_within_the_margins() {
    // In Helvetica Bold, W is 0.944 of the font's size wide.
    let title = "W".repeat(60);
    for page in &pages(command("print 1").args(["--title", &title]))[..2] {
        let before = &page[..page.find(&format!("({title})")).unwrap()];
        let font = before.lines().rfind(|line| line.ends_with(" Tf")).unwrap();
        let size: f32 = font.split(' ').nth(1).unwrap().parse().unwrap();
        assert!((8.0..(595.0 - 2.0 * 42.0) / (60.0 * 0.944)).contains(&size));
    }
}

#[test]
fn a_title_stays_text() {
    let titled = |title| Run::of(command("print 1 --output -").args(["--title", title]));
    assert!(titled(r"a) Tj \").out.contains(r"(a\) Tj \\) Tj"));
    assert_eq!([titled("パズル").code, titled("\x1b").code], [2, 2]);
}

#[test]
fn no_file_is_overwritten_unasked_or_written_for_an_unsolvable_challenge() {
    let folder = tempfile::tempdir().unwrap();
    let (path, print) = (folder.path().join("iqfit.pdf"), |arguments| {
        Run::of(command(arguments).current_dir(&folder))
    });
    assert!(
        print("print 1 n00S")
            .err
            .contains("challenge 2, n00S, has no solution")
    );
    assert!(!path.exists());
    fs::write(&path, "mine").unwrap();
    assert_eq!(
        (print("print 1").code, fs::read(&path).unwrap()),
        (2, b"mine".into())
    );
    assert_eq!(
        print("print 1 --force --plain").answer(),
        ("iqfit.pdf\n", 0)
    );
    assert!(fs::read(&path).unwrap().starts_with(b"%PDF-"));
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("iqfit.pdf");
    fs::write(&path, "mine").unwrap();
    for options in ["--force", "--output new.pdf"] {
        let script = format!(r#"ulimit -f 8; "$0" print 1 2 3 {options}"#);
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_iqfit")]);
        let run = Run::of(shell.current_dir(&folder));
        assert!(run.code == 2 && run.err.contains("cannot write"), "{run:?}");
        assert_eq!(fs::read(&path).unwrap(), b"mine");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
