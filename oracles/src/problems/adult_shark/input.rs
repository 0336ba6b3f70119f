//! Adult Shark's input: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(2, 5, 10, 20);
pub const MAX_LIFETIME: u16 = 1000;
/// The directions as the input numbers them.
pub const CODES: [Dir; 4] = [Up, Down, Left, Right];

#[derive(Clone)]
pub struct Input {
    pub side: i32,
    /// k, the first timer of a scent.
    pub lifetime: u16,
    pub sharks: Vec<Shark>,
}

#[derive(Clone, Copy)]
pub struct Shark {
    pub start: Place,
    /// Indexed by the `Dir` that it faces.
    pub preferences: [[Dir; 4]; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub cell: Pos,
    pub facing: Dir,
}

impl Input {
    /// Each cell's shark from 1, or 0.
    pub fn board(&self) -> Grid<usize> {
        let mut board = Grid::filled(self.side, self.side, 0);
        for (number, shark) in (1..).zip(&self.sharks) {
            board[shark.start.cell] = number;
        }
        board
    }

    /// Whether there are two sharks or more, on different cells, each with an empty cell beside it.
    pub fn is_valid(&self) -> bool {
        let board = self.board();
        let fits = |(number, shark): (usize, &Shark)| {
            board[shark.start.cell] == number && has_room(&board, shark.start.cell)
        };
        self.sharks.len() >= 2 && (1..).zip(&self.sharks).all(fits)
    }
}

pub fn has_room(board: &Grid<usize>, cell: Pos) -> bool {
    cell.neighbours()
        .iter()
        .any(|&next| board.get(next) == Some(&0))
}

/// The cell's colour on a chessboard. Sharks of unlike colours never meet.
pub fn colour(cell: Pos) -> i32 {
    (cell.row + cell.col) % 2
}

pub fn code(dir: Dir) -> u8 {
    [1, 4, 2, 3][dir as usize]
}

fields! {
    SIZE: SIDE, "side", "the side N", "격자의 크기 N";
    SHARKS: COUNT, "sharks", "the number of sharks M", "상어의 수 M";
    LIFETIME: AMOUNT, "lifetime", "a scent's time k", "냄새가 남는 시간 k";
    CELL: CHOICE, "cell", "a cell's shark", "칸에 있는 상어의 번호";
    FACING: CHOICE, "facing", "a shark's first direction", "상어의 처음 방향";
    WISH: CHOICE, "preference", "a direction in a list of preferences", "우선순위의 방향";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let side = reader.int(&SIZE, SIDE.all())?;
    let count = reader.int(&SHARKS, 2..=(side * side) as usize)?;
    let lifetime = reader.int(&LIFETIME, 1..=MAX_LIFETIME)?;
    let cells = read_board(reader, side, count)?;
    let mut starts = Vec::with_capacity(count);
    for cell in cells {
        let facing = CODES[reader.int(&FACING, 1..=4_usize)? - 1];
        starts.push(Place { cell, facing });
    }
    let mut sharks = Vec::with_capacity(count);
    for (number, start) in (1..).zip(starts) {
        let mut preferences = [CODES; 4];
        for facing in CODES {
            preferences[facing as usize] = read_preferences(reader, number)?;
        }
        sharks.push(Shark { start, preferences });
    }
    Ok(Input {
        side,
        lifetime,
        sharks,
    })
}

/// Gives each shark's cell.
fn read_board(reader: &mut Reader, side: i32, count: usize) -> Read<Vec<Pos>> {
    let mut found = vec![None; count];
    let board = reader.grid((side, side), |reader, cell| {
        let number = reader.int(&CELL, 0..=count)?;
        if number > 0 {
            require! { reader, found[number - 1].is_none(),
            "shark {number} is on the board twice",
            "{number}번 상어가 격자에 두 번 나옵니다" }
            found[number - 1] = Some((cell, reader.mark()));
        }
        Ok(number)
    })?;
    let cell_of = |(number, found)| match found {
        None => Err(reader.reject(text! {
            "shark {number} is not on the board",
            "{number}번 상어가 격자에 없습니다"
        })),
        Some((cell, _)) if has_room(&board, cell) => Ok(cell),
        Some((_, mark)) => Err(reader.reject_at(
            mark,
            text! {
                "shark {number} has no empty cell beside it",
                "{number}번 상어의 옆에 빈칸이 없습니다"
            },
        )),
    };
    (1..).zip(found).map(cell_of).collect()
}

fn read_preferences(reader: &mut Reader, number: usize) -> Read<[Dir; 4]> {
    let mut list = CODES;
    for rank in 0..4 {
        let code = reader.int(&WISH, 1..=4_usize)?;
        list[rank] = CODES[code - 1];
        require! { reader, !list[..rank].contains(&list[rank]),
        "a list of shark {number}'s preferences has direction {code} twice",
        "{number}번 상어의 우선순위 한 줄에 같은 방향({code})이 두 번 나옵니다" }
    }
    Ok(list)
}

pub fn write(input: &Input, out: &mut Writer) {
    let (board, sharks) = (input.board(), &input.sharks);
    out.put(input.side).put(sharks.len()).line([input.lifetime]);
    out.grid(&board, |cell| board[cell]);
    out.line(sharks.iter().map(|shark| code(shark.start.facing)));
    for shark in sharks {
        for facing in CODES {
            out.line(shark.preferences[facing as usize].map(code));
        }
    }
}

pub fn size(input: &Input) -> Size {
    let crowd = Size::fitting(input.sharks.len(), MOST_SHARKS[0], MOST_SHARKS[1]);
    SIDE.size(input.side).max(crowd)
}

/// For each size.
pub const MOST_SHARKS: [usize; 3] = [5, 30, 400];
