//! SVG images and PDF booklets.

use std::fs;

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
    assert!(pdf.starts_with("%PDF-") && pdf.contains("/Count 4"));
    let back = pdf.find("(Solutions)").unwrap();
    for puzzle in iqfit(&format!("generate {order} --json")).objects() {
        let place = |field: &str| {
            pdf.find(&format!("({})", puzzle[field].as_str().unwrap()))
                .unwrap()
        };
        assert!(place("position") < back && back < place("solution"));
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
