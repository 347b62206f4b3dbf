//! `iqfit hint`: the mistake check, then as much of a hint as was asked for.

use std::{
    io::{self, Write},
    str::FromStr,
};

use anyhow::Context as _;
use iqfit_core::{
    Advice, Board, Cell, CellSet, Colour, Deduction, Detail, HintStage, Mistakes,
    NotationErrorKind, Placement, Technique,
};
use serde::Serialize;

use crate::common::{exit::Exit, output::Format};
use crate::iqfit::{
    Context,
    positions::{Position, Source},
    render::draw,
};

const EXAMPLES: &str = "\
Type your board as a picture: five rows of ten letters, with . for an empty cell. `iqfit pieces`
shows the letters. Say which pieces were given, or taking back a given may count as a fix too.

With --plain, each position prints `look CELL [PIECE [PLACEMENT]]`, `solved`, `none` (the givens
have no solution), or `take-back` and the letters of each smallest fix.

Examples:
  iqfit hint --given ns ...ssss.../r...ss..../r........./r...n...../rr.nnn....
  iqfit hint --given ns --file board.txt --step 2
  iqfit hint --challenge n33SS30N b00Wn33SS30N --step 3
  iqfit hint --proof 80";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The letters of the pieces that the challenge gave
    #[arg(long, value_name = "LETTERS")]
    given: Option<Letters>,
    /// The challenge itself, as a position
    #[arg(long, value_name = "POSITION", conflicts_with = "given")]
    challenge: Option<String>,
    /// How much to give away: 1 where to look, 2 which piece, 3 the placement
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=3))]
    step: u8,
    /// Give it all away, and show in pictures why every other way fails
    #[arg(long, conflicts_with = "step")]
    proof: bool,
}

/// Pieces by their letters or whole names, with or without spaces and commas between them.
#[derive(Clone, Debug)]
pub struct Letters(Vec<Colour>);

impl FromStr for Letters {
    type Err = String;

    fn from_str(text: &str) -> Result<Letters, String> {
        let mut colours = Vec::new();
        for word in text.split([' ', ',']) {
            if let Ok(colour) = word.parse() {
                colours.push(colour);
                continue;
            }
            for letter in word.chars() {
                let complaint = || NotationErrorKind::Piece(letter).to_string();
                colours.push(Colour::from_letter(letter).ok_or_else(complaint)?);
            }
        }
        Ok(Letters(colours))
    }
}

impl Letters {
    /// These pieces, as they lie on a board.
    pub fn of(&self, board: Board) -> anyhow::Result<Board> {
        if let Some(missing) = self.0.iter().find(|&&colour| !board.contains(colour)) {
            anyhow::bail!("--given names {missing}, which is not on the board");
        }
        Ok(board.keeping(|colour| self.0.contains(&colour)))
    }
}

/// All that is told about one board.
struct Answer<'a> {
    position: &'a Position,
    givens: Option<Board>,
    advice: Advice,
    stage: HintStage,
    proof: Option<Deduction>,
}

#[derive(Serialize)]
#[serde(tag = "result", rename_all = "kebab-case")]
enum Verdict<'a> {
    Hint,
    Solved,
    TakeBack { fixes: &'a [Board] },
    None { reason: String },
}

/// As much of a hint as its stage gives away.
#[derive(Serialize)]
struct ToldHint<'a> {
    cell: Cell,
    technique: Technique,
    piece: Option<Colour>,
    placement: Option<Placement>,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<&'a Deduction>,
}

#[derive(Serialize)]
struct Object<'a> {
    #[serde(flatten)]
    verdict: Verdict<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<ToldHint<'a>>,
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        let challenge = self
            .challenge
            .as_deref()
            .map(|text| context.book.read(text));
        let challenge = challenge.transpose().context("in --challenge")?;
        if challenge
            .as_ref()
            .is_some_and(|challenge| challenge.number.is_some())
        {
            context.book.note_numbers();
        }
        let stage = match self.proof {
            true => HintStage::Placement,
            false => HintStage::ALL[usize::from(self.step) - 1],
        };
        context.slow_batch(self.source.entries(context)?, |position, out| {
            let givens = match &self.given {
                Some(letters) => Some(letters.of(position.board)?),
                None => challenge.as_ref().map(|challenge| challenge.board),
            };
            let advice = position.board.advice(givens.unwrap_or_default());
            let to_prove = advice.mended.filter(|_| self.proof);
            let proof = to_prove.and_then(|board| board.deduction().ok());
            let answer = Answer {
                position,
                givens,
                advice,
                stage,
                proof,
            };
            match context.format {
                Format::People => answer.write_for_people(context, out)?,
                Format::Plain => answer.write_plain(out)?,
                Format::Json => answer.write_json(out)?,
            }
            Ok(Exit::from_answer(answer.advice.mistakes == Mistakes::None))
        })
    }
}

fn names(pieces: Board) -> String {
    let names = pieces
        .placements()
        .map(|placement| placement.colour().name());
    names.collect::<Vec<_>>().join(" and ")
}

impl Answer<'_> {
    fn write_for_people(&self, context: &Context, out: &mut Vec<u8>) -> io::Result<()> {
        context.book.write_heading(self.position, out)?;
        match &self.advice.mistakes {
            Mistakes::None => {}
            Mistakes::TakeBack(fixes) => self.write_fixes(fixes, out)?,
            Mistakes::Hopeless(obstacle) => {
                draw::board(self.givens.unwrap_or_default(), CellSet::EMPTY, out)?;
                writeln!(out, "The given pieces alone have no solution: {obstacle}.")?;
                writeln!(
                    out,
                    "Check them against the challenge, and their letters against `iqfit pieces`.\n"
                )?;
            }
        }
        self.advice
            .mended
            .map_or(Ok(()), |board| self.write_hint(board, out))
    }

    fn write_fixes(&self, fixes: &[Board], out: &mut Vec<u8>) -> io::Result<()> {
        let marked = if let [fix] = fixes {
            fix.filled()
        } else {
            CellSet::EMPTY
        };
        draw::board(self.position.board, marked, out)?;
        match self.position.board.obstacle() {
            Some(obstacle) => writeln!(out, "This board cannot be finished: {obstacle}.")?,
            None => writeln!(out, "This board does not agree with the challenge.")?,
        }
        if let [fix] = fixes {
            return writeln!(out, "Take back {}.\n", names(*fix));
        }
        writeln!(out, "Taking back any one of these is enough:")?;
        fixes
            .iter()
            .try_for_each(|&fix| writeln!(out, "  {}", names(fix)))?;
        if self.givens.is_none() {
            writeln!(
                out,
                "To narrow it down, name the given pieces with --given."
            )?;
        }
        writeln!(out)
    }

    fn write_hint(&self, mut board: Board, out: &mut Vec<u8>) -> io::Result<()> {
        let is_astray =
            |piece: &Placement| self.position.board.placement(piece.colour()) != Some(*piece);
        for given in board.placements().filter(is_astray) {
            writeln!(
                out,
                "The challenge gives {} as {given}; put it there.",
                given.colour()
            )?;
        }
        let Some(hint) = self.advice.hint else {
            draw::board(board, CellSet::EMPTY, out)?;
            return writeln!(out, "This board is solved.\n");
        };
        if let Some(proof) = &self.proof {
            draw::key(out)?;
            return draw::scenes(&proof.scenes(Detail::Chain), out);
        }
        let mut marked = hint.cell.into();
        if self.stage == HintStage::Placement && board.place(hint.placement).is_ok() {
            marked = hint.placement.cells().unwrap_or(marked);
        }
        draw::board(board, marked, out)?;
        if self.advice.mistakes == Mistakes::None {
            writeln!(out, "No mistakes so far.")?;
        }
        for stage in HintStage::ALL
            .into_iter()
            .filter(|&stage| stage <= self.stage)
        {
            writeln!(out, "{}", hint.explain(stage))?;
        }
        match self.stage {
            HintStage::Where => writeln!(out, "--step 2 names the piece.\n"),
            HintStage::Piece => writeln!(out, "--step 3 shows how it lies.\n"),
            HintStage::Placement => {
                writeln!(out, "That is {}. --proof shows why.\n", hint.placement)
            }
        }
    }

    fn piece(&self) -> Option<Colour> {
        self.advice
            .hint
            .filter(|_| self.stage >= HintStage::Piece)
            .map(|hint| hint.placement.colour())
    }

    fn placement(&self) -> Option<Placement> {
        self.advice
            .hint
            .filter(|_| self.stage == HintStage::Placement)
            .map(|hint| hint.placement)
    }

    fn write_plain(&self, out: &mut Vec<u8>) -> io::Result<()> {
        match (&self.advice.mistakes, self.advice.hint) {
            (Mistakes::Hopeless(_), _) => write!(out, "none")?,
            (Mistakes::TakeBack(fixes), _) => {
                write!(out, "take-back")?;
                for fix in fixes {
                    let letters = fix.placements().map(|piece| piece.colour().letter());
                    write!(out, " {}", String::from_iter(letters))?;
                }
            }
            (Mistakes::None, None) => write!(out, "solved")?,
            (Mistakes::None, Some(hint)) => {
                write!(out, "look {}", hint.cell)?;
                self.piece()
                    .map_or(Ok(()), |piece| write!(out, " {piece}"))?;
                self.placement()
                    .map_or(Ok(()), |placement| write!(out, " {placement}"))?;
            }
        }
        writeln!(out)
    }

    fn write_json(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let verdict = match (&self.advice.mistakes, self.advice.hint) {
            (Mistakes::None, Some(_)) => Verdict::Hint,
            (Mistakes::None, None) => Verdict::Solved,
            (Mistakes::TakeBack(fixes), _) => Verdict::TakeBack { fixes },
            (Mistakes::Hopeless(obstacle), _) => Verdict::None {
                reason: obstacle.to_string(),
            },
        };
        let hint = self.advice.hint.map(|hint| ToldHint {
            cell: hint.cell,
            technique: hint.technique,
            piece: self.piece(),
            placement: self.placement(),
            text: hint.explain(self.stage).to_string(),
            proof: self.proof.as_ref(),
        });
        self.position.write_json(out, Object { verdict, hint })
    }
}
