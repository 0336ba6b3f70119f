//! Start Taxi's input: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(2, 6, 11, 20);
pub const PASSENGERS: Extent<usize> = Extent::new(1, 6, 40, 400);
pub const MAX_FUEL: i64 = 500_000;

#[derive(Clone)]
pub struct Input {
    pub walls: Grid<bool>,
    pub fuel: i64,
    pub taxi: Pos,
    pub passengers: Vec<Passenger>,
}

#[derive(Clone, Copy)]
pub struct Passenger {
    pub from: Pos,
    pub to: Pos,
}

fields! {
    MAP: SIDE, "side", "the map's side N", "지도의 크기 N";
    COUNT: COUNT, "passengers", "the number of passengers M", "승객 수 M";
    TANK: AMOUNT, "fuel", "the fuel F", "연료 F";
    CELL: CHOICE, "cell", "a cell's value", "칸의 값";
    TAXI_ROW: ROW, "taxi-row", "the taxi's row", "택시의 행";
    TAXI_COL: COL, "taxi-column", "the taxi's column", "택시의 열";
    FROM_ROW: ROW, "passenger-row", "the passenger's row", "승객의 행";
    FROM_COL: COL, "passenger-column", "the passenger's column", "승객의 열";
    TO_ROW: ROW, "destination-row", "the destination's row", "목적지의 행";
    TO_COL: COL, "destination-column", "the destination's column", "목적지의 열";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let side = reader.int(&MAP, SIDE.all())?;
    let count = reader.count(&COUNT, 1..=(side * side) as usize)?;
    let fuel = reader.int(&TANK, 1..=MAX_FUEL)?;
    let walls = reader.grid((side, side), |reader, _| Ok(reader.int(&CELL, 0..=1)? == 1))?;
    let road = |reader: &mut Reader, fields| -> Read<Pos> {
        let cell = reader.cell(fields, (side, side), 1)?;
        require! { reader, !walls[cell],
        "this cell is a wall, but the taxi, the passengers and their destinations must be on road",
        "이 칸은 벽입니다. 택시와 승객, 목적지는 길에 있어야 합니다" }
        Ok(cell)
    };
    let taxi = road(reader, [&TAXI_ROW, &TAXI_COL])?;
    let mut is_taken = Grid::filled(side, side, false);
    let passengers = reader.list(count, |reader, _| {
        let from = road(reader, [&FROM_ROW, &FROM_COL])?;
        require! { reader, !std::mem::replace(&mut is_taken[from], true),
        "another passenger already waits on this cell",
        "이 칸에는 이미 다른 승객이 있습니다" }
        let to = road(reader, [&TO_ROW, &TO_COL])?;
        require! { reader, to != from,
        "a destination must differ from the cell where its passenger waits",
        "목적지는 그 승객이 기다리는 칸과 달라야 합니다" }
        Ok(Passenger { from, to })
    })?;
    Ok(Input {
        walls,
        fuel,
        taxi,
        passengers,
    })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.put(input.walls.rows()).put(input.passengers.len());
    out.line([input.fuel]);
    out.grid(&input.walls, |cell| u8::from(input.walls[cell]));
    out.cell(input.taxi, 1).end();
    for passenger in &input.passengers {
        out.cell(passenger.from, 1).cell(passenger.to, 1).end();
    }
}

pub fn size(input: &Input) -> Size {
    let crowd = PASSENGERS.size(input.passengers.len());
    SIDE.size(input.walls.rows()).max(crowd)
}
