//! Gears over a table of rules that mistakes patch.

use super::*;

/// The gears from the left, each with its top tooth in front.
pub type Train = [VecDeque<u8>; GEARS];

/// The two sides of the commanded gear, as what each adds to a gear's number.
pub const LEFT: isize = -1;
pub const RIGHT: isize = 1;

#[derive(Clone, Copy)]
pub struct Rules {
    /// Reads the gears: every character of a line is a tooth.
    pub mount: fn([Gear; GEARS]) -> Result<Train, Halt>,
    /// The sides to which a turn spreads, in order.
    pub sides: &'static [isize],
    /// Whether each side starts again from the command's direction.
    pub restarts: bool,
    /// The touching teeth of the inner and the outer gear, on the left and on the right side.
    pub touching: [(usize, usize); 2],
    /// Whether the inner gear is turned before its pole is compared, which is always wrong.
    pub has_turned: fn(&Walk) -> bool,
    /// Whether the inner pole drives the outer one.
    pub drives: fn(u8, u8) -> bool,
    /// The direction of a driven gear.
    pub pass_on: fn(&Walk) -> i32,
    /// How the walk goes on past a gear that stays still. The right one ends there.
    pub passes_still: Option<fn(&mut Walk)>,
    /// How many places the teeth move to the back: one for clockwise.
    pub shift: fn(i32) -> i32,
}

pub const RULES: Rules = Rules {
    mount: |gears| Ok(gears.map(VecDeque::from)),
    sides: &[LEFT, RIGHT],
    restarts: true,
    touching: [(LEFT_TOOTH, RIGHT_TOOTH), (RIGHT_TOOTH, LEFT_TOOTH)],
    has_turned: |_| false,
    drives: |inner, outer| inner != outer,
    pass_on: |walk| -walk.spin,
    passes_still: None,
    shift: |spin| spin,
};
pub const FUEL: u64 = LENGTH.max as u64 + 2;

/// Command number `index`, counted from 0, is carried out.
pub struct Event {
    pub index: usize,
    pub command: Command,
    pub before: Poles,
    pub spins: [i32; GEARS],
}

/// The way outwards from the commanded gear, at the contact of `inner` with `outer`.
#[derive(Default)]
pub struct Walk {
    pub command: Command,
    pub side: isize,
    pub inner: usize,
    pub outer: usize,
    /// The direction of the last gear that was driven.
    pub spin: i32,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let mut train = (probe.rules().mount)(input.gears)?;
    probe.step(0, || state(&train, [0; GEARS]))?;
    for (index, &command) in input.commands.iter().enumerate() {
        let rules = probe.rules();
        let spins = spread(&train, command, rules)?;
        probe.event(|| Event {
            index,
            command,
            before: state(&train, spins).poles,
            spins,
        });
        for (gear, spin) in train.iter_mut().zip(spins) {
            turn(gear, (rules.shift)(spin));
        }
        probe.step(index as u64 + 1, || state(&train, spins))?;
    }
    let points = train.iter().zip([1, 2, 4, 8]);
    Ok(points.map(|(gear, worth)| i64::from(gear[0]) * worth).sum())
}

/// The direction in which each gear turns.
fn spread(train: &Train, command: Command, rules: &Rules) -> Result<[i32; GEARS], Halt> {
    let pole = |gear: &VecDeque<u8>, tooth: usize| gear.get(tooth).copied().ok_or(Halt::Crash);
    let (mut spins, mut walk) = ([0; GEARS], Walk::default());
    (spins[command.gear], walk.command, walk.spin) = (command.spin, command, command.spin);
    for &side in rules.sides {
        (walk.side, walk.inner, walk.outer) = (side, command.gear, command.gear);
        if rules.restarts {
            walk.spin = command.spin;
        }
        let (inner_tooth, outer_tooth) = rules.touching[usize::from(side == RIGHT)];
        while let outer @ 0..GEARS = walk.outer.wrapping_add_signed(side) {
            walk.outer = outer;
            let mut inner = pole(&train[walk.inner], inner_tooth);
            if (rules.has_turned)(&walk) {
                let mut turned = train[walk.inner].clone();
                turn(&mut turned, (rules.shift)(spins[walk.inner]));
                inner = pole(&turned, inner_tooth);
            }
            if (rules.drives)(inner?, pole(&train[outer], outer_tooth)?) {
                walk.spin = (rules.pass_on)(&walk);
                (spins[outer], walk.inner) = (walk.spin, outer);
            } else {
                let Some(pass) = rules.passes_still else {
                    break;
                };
                pass(&mut walk);
            }
        }
    }
    Ok(spins)
}

fn turn(gear: &mut VecDeque<u8>, shift: i32) {
    gear.rotate_right(shift.rem_euclid(gear.len() as i32) as usize);
}

fn state(train: &Train, spins: [i32; GEARS]) -> State {
    let poles = array::from_fn(|gear| array::from_fn(|tooth| train[gear].get(tooth).copied()));
    State { poles, spins }
}
