//! Where the rooms of a level of each family may lie, and what each must hold.

use alloc::{vec, vec::Vec};
use core::iter;

use super::{Family, dice::Dice};
use crate::{
    analysis::rating::{bitboard::Bitboard, cell_set::CellSet},
    rules::Direction,
};

/// The floor of a level of two or three rooms, past difficulty 50.
const LARGE_FLOOR: usize = 40;
/// The least space in which a room can take shape.
const LEAST_AREA: usize = 18;
/// How many random places for a door or a corridor are tried.
const TRIES: usize = 100;

/// What one room must be. Scores and floor count the rooms that are played before it too.
#[derive(Clone)]
pub(super) struct RoomPlan {
    /// The rectangle of the whole level, with no walls.
    pub(super) frame: Bitboard,
    /// The cells that may be floor, besides the row of holes.
    pub(super) area: CellSet,
    /// The door from the room before, if there is one.
    pub(super) entrance: CellSet,
    /// Holes that lie in a row, the nearest first. Without them, holes may lie anywhere.
    pub(super) row: Vec<CellSet>,
    pub(super) holes: usize,
    pub(super) has_spare: bool,
    pub(super) least_floor: usize,
    pub(super) score: usize,
    /// Whether this room ends the level, and so must meet its score exactly.
    pub(super) is_last: bool,
}

/// The rooms of a level in the order of play, unless they do not fit inside a border of this size.
pub(super) fn draw(
    family: Family,
    score: usize,
    blocks: usize,
    size: Option<(u8, u8)>,
    dice: &mut Dice,
) -> Option<Vec<RoomPlan>> {
    let has_spare = family == Family::Spare;
    // A spare block makes one room slow to search, so a high score is spread over several.
    let has_rooms = has_spare && score > 40 && blocks > 4;
    let frame = frame(if has_rooms { Family::Rooms } else { family }, size, dice);
    let mut room = RoomPlan {
        frame,
        area: frame.floor(),
        entrance: CellSet::EMPTY,
        row: Vec::new(),
        holes: blocks - usize::from(has_spare),
        has_spare,
        least_floor: 0,
        score,
        is_last: true,
    };
    let large_floor = |floor: usize| floor.min(frame.floor().len() * 3 / 4);
    match family {
        Family::Cave => {}
        Family::Spare if !has_rooms => {}
        Family::Corridor => room = (0..TRIES).find_map(|_| room.with_corridor(dice))?,
        Family::Halls => {
            room.area = (0..TRIES).find_map(|_| halls(&frame, dice))?;
            room.least_floor = large_floor(LARGE_FLOOR.min(24 + score / 3));
        }
        Family::Rooms | Family::Spare => {
            room.least_floor = large_floor(if score > 50 { LARGE_FLOOR } else { 0 });
            return rooms(room, dice);
        }
    }
    Some(vec![room])
}

fn frame(family: Family, size: Option<(u8, u8)>, dice: &mut Dice) -> Bitboard {
    let (long, short) = dice.pick(match family {
        Family::Cave | Family::Spare => &[(10, 8)],
        Family::Corridor => &[(14, 8)],
        Family::Halls => &[(12, 5), (10, 6), (9, 7)],
        Family::Rooms => &[(16, 8), (14, 9), (12, 10)],
    });
    let Some((width, height)) = size.map(|(width, height)| (width - 2, height - 2)) else {
        return Bitboard::open(long, short);
    };
    // What the size takes off one side of the frame goes to the other, as far as there is room.
    let (mut width, mut height) = (width.min(63), height);
    while usize::from(width) * usize::from(height) > usize::from(long * short) {
        *if width > height {
            &mut width
        } else {
            &mut height
        } -= 1;
    }
    Bitboard::open(width, height)
}

/// The cells from one on in a direction, to the edge of the frame.
fn ray(frame: &Bitboard, from: CellSet, direction: Direction) -> impl Iterator<Item = CellSet> {
    let cells = iter::successors(Some(from), move |&cell| Some(frame.step(cell, direction)));
    cells.take_while(|cell| !cell.is_empty())
}

/// A straight wall across an area, with a door in it.
struct Partition {
    door: CellSet,
    /// The way through the door.
    direction: Direction,
    /// The cells before the wall, and those behind it.
    sides: [CellSet; 2],
}

impl Partition {
    fn random(frame: &Bitboard, area: CellSet, dice: &mut Dice) -> Self {
        let (door, direction) = (dice.cell(area), dice.pick(&Direction::ALL));
        let is_across = |&way: &Direction| way != direction && way != direction.opposite();
        let across = Direction::ALL.into_iter().filter(is_across);
        let wall: CellSet = across.flat_map(|way| ray(frame, door, way)).collect();
        let parts = frame.within(area - wall);
        let side = |way| parts.region(parts.step(door, way), CellSet::EMPTY);
        Self {
            door,
            direction,
            sides: [direction.opposite(), direction].map(side),
        }
    }
}

/// The area of two rooms of about one size, with one or two doors.
fn halls(frame: &Bitboard, dice: &mut Dice) -> Option<CellSet> {
    let Partition { door, sides, .. } = Partition::random(frame, frame.floor(), dice);
    let wall = frame.floor() - sides[0] - sides[1];
    let is_even = sides[0].len().abs_diff(sides[1].len()) <= wall.len();
    let is_short = wall.len() * wall.len() <= frame.floor().len();
    let second_door = dice.cell(wall - frame.around(door));
    (is_even && is_short).then_some(sides[0] | sides[1] | door | second_door)
}

/// Splits a level into rooms. Since each room's holes all lie in its door, it is finished before
/// the next is entered. So the rooms can be built, and the level rated, one room at a time.
fn rooms(mut rest: RoomPlan, dice: &mut Dice) -> Option<Vec<RoomPlan>> {
    // The holes of each room but the last.
    let holes: &[usize] = dice.pick(match rest.holes {
        2 => &[&[1]],
        3 => &[&[1], &[2]],
        4 => &[&[2]],
        5 => &[&[2], &[3]],
        6 => &[&[3], &[3], &[4], &[2, 2]],
        7 => &[&[4], &[4], &[3, 2], &[2, 2]],
        _ => &[&[4], &[2, 3], &[3, 2], &[3, 2], &[3, 2]],
    });
    // A room's first block takes little thought, and a door has 6 points of its own.
    let count = holes.len() + 1;
    let shares = 3 * rest.holes - 2 * count;
    let points = rest.score.saturating_sub(6 * holes.len());
    let (mut plans, mut shares_so_far) = (Vec::new(), 0);
    for (number, &holes) in holes.iter().enumerate() {
        let later = count - number - 1;
        let mut room;
        (room, rest) = (0..TRIES).find_map(|_| rest.split(holes, later, dice))?;
        shares_so_far += 3 * holes - 2;
        room.score = points * shares_so_far / shares + 6 * number;
        room.least_floor = rest.least_floor * (number + 1) / count;
        plans.push(room);
    }
    let corridor = (0..dice.below(3)).find_map(|_| rest.with_corridor(dice));
    plans.push(corridor.unwrap_or(rest));
    Some(plans)
}

impl RoomPlan {
    /// How many positions a player must be able to reach on the way to the solution, without
    /// plainly losing. With fewer, nearly every push is forced, whatever the score.
    pub(super) fn least_choices(&self) -> usize {
        (3 * self.score).min(40 + self.score).clamp(1, 90)
    }

    /// Whether a score will do. What a room is off by, the next makes up.
    pub(super) fn is_met_by(&self, score: usize) -> bool {
        score.abs_diff(self.score) <= if self.is_last { 0 } else { 3 }
    }

    /// This room cut in two, if a random wall leaves space enough: a first room with so many holes
    /// in its door, and the rest for the later ones.
    fn split(&self, holes: usize, later_rooms: usize, dice: &mut Dice) -> Option<(Self, Self)> {
        let partition = Partition::random(&self.frame, self.area - self.entrance, dice);
        let (door, [before, behind]) = (partition.door, partition.sides);
        let first = Self {
            area: before | door | self.entrance,
            holes,
            has_spare: false,
            is_last: false,
            ..self.clone()
        };
        let rest = Self {
            area: behind | door,
            entrance: door,
            holes: self.holes - holes,
            ..self.clone()
        };
        let has_space = behind.len() > before.len().max(LEAST_AREA) * later_rooms * 3 / 4;
        Some((first.with_row(door, partition.direction)?, rest)).filter(|_| has_space)
    }

    /// This room with its holes in a row, if there is space for one at a random place.
    fn with_corridor(&self, dice: &mut Dice) -> Option<Self> {
        let end = dice.cell(self.area - self.entrance);
        self.clone().with_row(end, dice.pick(&Direction::ALL))
    }

    /// This room with its holes in a row that runs in a direction to its end, and is walled in.
    fn with_row(mut self, end: CellSet, direction: Direction) -> Option<Self> {
        // Before the holes come a cell for a block and one for the player behind it.
        let space = self.frame.within(self.area - self.entrance);
        let lane = Vec::from_iter(ray(&space, end, direction.opposite()).take(self.holes + 2));
        let (row, lead_in) = lane.split_at_checked(self.holes)?;
        self.row = row.iter().rev().copied().collect();
        let walled_in: CellSet = self.row[1..].iter().copied().collect();
        let open = self.area - self.frame.around(walled_in) - walled_in - self.row[0];
        self.area = self
            .frame
            .within(open)
            .region(*lead_in.get(1)?, CellSet::EMPTY);
        (self.area.len() >= LEAST_AREA && self.entrance.is_subset(self.area)).then_some(self)
    }
}
