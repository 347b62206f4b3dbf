//! The text between maps: titles, `Key: value` notes and solutions, and which map each is about.
//!
//! Text is taken a paragraph at a time. Only the last paragraph before a map can be about that map;
//! the others are about the map before, or about the file if there is none.

use alloc::string::String;
use core::mem::take;

use crate::{
    rules::Rules,
    text::{
        LevelFault, Notation, ParseLevelError, SavedSolutions, lurd,
        title::{
            is_message, is_note_in_comment, is_ornament, key_and_value, title_in, title_line,
            without_hashes,
        },
    },
};

/// The `Key: value` notes that mean something to us.
#[derive(Clone, Debug, Default)]
pub(super) struct Keys {
    pub(super) title: Option<String>,
    pub(super) rules: Option<Result<Rules, ParseLevelError>>,
}

impl Keys {
    /// Takes over those of the others that are missing here.
    fn fill_from(&mut self, others: &mut Self) {
        self.title = self.title.take().or_else(|| others.title.take());
        self.rules = self.rules.take().or_else(|| others.rules.take());
    }

    fn overrule_with(&mut self, mut others: Self) {
        others.fill_from(self);
        *self = others;
    }
}

/// All that the text says about one map.
#[derive(Clone, Debug, Default)]
pub(super) struct About {
    /// From a title line or a comment.
    pub(super) name: Option<String>,
    pub(super) keys: Keys,
    /// Whether its notes stood directly above it, which is then this file's habit.
    has_notes_above: bool,
    pub(super) solutions: SavedSolutions,
}

/// Lines of text with no blank one among them.
#[derive(Clone, Debug, Default)]
struct Paragraph {
    /// Whether it starts on the line after a map.
    follows_map: bool,
    is_started: bool,
    /// Its lines but for comments.
    lines: usize,
    /// Its first line, as long as only notes and comments follow that.
    title_line: Option<String>,
    first_comment: Option<String>,
    /// The notes before and after the title line or first comment.
    early_keys: Keys,
    late_keys: Keys,
}

/// The text since the last map.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    /// About the last map, if there is one.
    previous: Option<About>,
    /// A rule that the head of the file gives to all its levels.
    file_rules: Option<Result<Rules, ParseLevelError>>,
    paragraph: Paragraph,
    /// The name in the paragraph before, for when the last holds only notes.
    earlier_name: Option<String>,
    /// Whether a blank line has come since the last text or map.
    after_blank: bool,
    /// Whether the last line was moves.
    in_solution: bool,
    /// Whether the last text announced moves that are not meant to win.
    is_snapshot: bool,
}

impl Notes {
    pub(super) fn blank_line(&mut self) {
        self.in_solution = false;
        self.after_blank = true;
    }

    /// Forgets the blank lines since the last map, which have turned out to be inside it.
    pub(super) fn map_goes_on(&mut self) {
        self.after_blank = false;
    }

    pub(super) fn set_rules(&mut self, rules: Rules) {
        if let Some(previous) = &mut self.previous {
            previous.keys.rules = Some(Ok(rules));
        }
    }

    /// Whether a title line could come next: text or a comment is not the last thing read.
    pub(super) fn may_have_title_next(&self) -> bool {
        self.after_blank || !self.paragraph.is_started
    }

    /// Takes what follows a `;`.
    pub(super) fn comment(&mut self, line: usize, text: &str) {
        let text = text.trim_start_matches(';').trim();
        if text.is_empty() || is_ornament(text) {
            return;
        }
        self.enter_paragraph();
        let is_note = is_note_in_comment(text) && self.note(line, text);
        if !is_note && self.paragraph.first_comment.is_none() {
            self.paragraph.first_comment = title_in(text);
        }
    }

    /// Takes what follows a `;` on a row of the last map.
    pub(super) fn comment_on_row(&mut self, line: usize, text: &str) {
        if let (Some(previous), Some((key, value))) =
            (&mut self.previous, key_and_value(text.trim()))
        {
            read_key(&mut previous.keys, line, key, value);
        }
    }

    pub(super) fn text(&mut self, line: usize, text: &str) {
        let text = text.trim();
        if is_ornament(text) {
            return self.blank_line();
        }
        self.enter_paragraph();
        self.paragraph.lines += 1;
        if self.is_moves(text) {
            self.paragraph.title_line = None;
            return self.add_moves(text);
        }
        self.in_solution = false;
        let lower_case = text.get(..4).unwrap_or_default().to_ascii_lowercase();
        self.is_snapshot = matches!(lower_case.as_str(), "snap" | "save");
        if !self.note(line, without_hashes(text).trim()) {
            let is_first = self.paragraph.lines == 1 && self.paragraph.first_comment.is_none();
            self.paragraph.title_line = title_line(text).filter(|_| is_first);
            self.earlier_name = None;
        }
    }

    /// Takes a `Key: value` line, if this is one.
    fn note(&mut self, line: usize, text: &str) -> bool {
        let Some((key, value)) = key_and_value(text) else {
            return false;
        };
        let paragraph = &mut self.paragraph;
        let is_named = paragraph.title_line.is_some() || paragraph.first_comment.is_some();
        let keys = if is_named {
            &mut paragraph.late_keys
        } else {
            &mut paragraph.early_keys
        };
        read_key(keys, line, key, value);
        if key.eq_ignore_ascii_case("comment-end") {
            (paragraph.title_line, self.earlier_name) = (None, None);
        } else if key.eq_ignore_ascii_case("solution") && self.is_moves(value) {
            self.in_solution = false;
            self.is_snapshot = false;
            self.add_moves(value);
        }
        true
    }

    fn is_moves(&self, text: &str) -> bool {
        // `L1` is a title, though a long solution may be wrapped just after a count.
        let is_label = !self.in_solution && text.len() < 16 && text.ends_with(char::is_numeric);
        let is_symbol = |symbol: char| lurd::is_symbol(symbol) || symbol.is_whitespace();
        text.chars().all(is_symbol)
            && text.contains(|symbol: char| symbol.is_alphabetic() || symbol == ')')
            && !is_label
    }

    fn add_moves(&mut self, text: &str) {
        if let Some(about) = self.previous.as_mut().filter(|_| !self.is_snapshot) {
            about.solutions.add_line(text, self.in_solution);
        }
        self.in_solution = true;
    }

    /// After a blank line, the paragraph so far is not the last, and so not about the next map.
    fn enter_paragraph(&mut self) {
        if take(&mut self.after_blank) {
            let mut paragraph = take(&mut self.paragraph);
            self.settle(&mut paragraph);
            let name = paragraph.title_line.or(paragraph.first_comment);
            self.earlier_name = name.filter(|_| !paragraph.follows_map);
        }
        self.paragraph.is_started = true;
    }

    /// Gives a paragraph's notes to the last map, and its comment too if that map has no name.
    fn settle(&mut self, paragraph: &mut Paragraph) {
        let mut keys = take(&mut paragraph.early_keys);
        keys.fill_from(&mut take(&mut paragraph.late_keys));
        let Some(previous) = &mut self.previous else {
            self.file_rules = keys.rules.or(self.file_rules);
            return;
        };
        previous.keys.overrule_with(keys);
        if paragraph.follows_map && previous.name.is_none() && previous.keys.title.is_none() {
            previous.name = paragraph.first_comment.take();
        }
    }

    /// Ends the text at a map. Returns all that was said about the one before.
    pub(super) fn start_map(&mut self, notation: Notation) -> Option<About> {
        (self.in_solution, self.is_snapshot) = (false, false);
        let mut paragraph = take(&mut self.paragraph);
        let touches_map = !take(&mut self.after_blank);
        let mut next = About {
            has_notes_above: touches_map,
            ..About::default()
        };
        let has_title_note = self
            .previous
            .as_ref()
            .is_some_and(|it| it.keys.title.is_some());
        let is_free_notes = has_title_note && paragraph.title_line.is_some() && paragraph.lines > 1;
        if !touches_map && (paragraph.follows_map || is_free_notes) {
            paragraph.title_line.take_if(|_| paragraph.lines > 1);
            self.settle(&mut paragraph);
        }
        paragraph
            .title_line
            .take_if(|line| notation == Notation::NetHack && is_message(line));
        next.name = paragraph.title_line.or(paragraph.first_comment);
        // Notes between two maps, and no nearer to either, usually follow their map.
        let is_between = paragraph.follows_map || (!touches_map && next.name.is_none());
        if let Some(previous) = self.previous.as_mut().filter(|_| is_between) {
            if paragraph.follows_map && !previous.has_notes_above {
                previous.keys.overrule_with(take(&mut paragraph.early_keys));
            }
            // With no blank lines at all, a file that names its maps first puts their notes first.
            let is_named_first = previous.has_notes_above && previous.name.is_some();
            if !(touches_map && is_named_first && next.name.is_none()) {
                previous.keys.fill_from(&mut paragraph.early_keys);
            }
        }
        next.keys = paragraph.early_keys;
        next.keys.fill_from(&mut paragraph.late_keys);
        next.name = next
            .name
            .or(self.earlier_name.take().filter(|_| touches_map));
        self.paragraph.follows_map = true;
        let previous = self.previous.replace(next);
        previous.map(|about| self.with_file_rules(about))
    }

    /// Ends the text at the end of the file. Returns all that was said about the last map.
    pub(super) fn finish(&mut self) -> Option<About> {
        let mut paragraph = take(&mut self.paragraph);
        self.settle(&mut paragraph);
        self.previous
            .take()
            .map(|about| self.with_file_rules(about))
    }

    fn with_file_rules(&self, mut about: About) -> About {
        about.keys.rules = about.keys.rules.or(self.file_rules);
        about
    }
}

fn read_key(keys: &mut Keys, line: usize, key: &str, value: &str) {
    if key.eq_ignore_ascii_case("title") {
        keys.title = title_in(value);
    } else if key.eq_ignore_ascii_case("rules") || key.eq_ignore_ascii_case("rule") {
        let letters = value.chars().filter(char::is_ascii_alphabetic);
        let letters = letters.collect::<String>().to_ascii_lowercase();
        let is_named = |rules: &Rules| letters == rules.name().replace('-', "");
        // Prose about the rules is a note like any other, but a mistyped name must not pass.
        let is_mistyped = value.split_whitespace().count() <= 2 || letters.contains("multi");
        keys.rules = match Rules::ALL.into_iter().find(is_named) {
            Some(rules) => Some(Ok(rules)),
            None if is_mistyped && !value.is_empty() => {
                Some(Err(LevelFault::UnknownRules.at(line, 1)))
            }
            None => keys.rules,
        };
    }
}
