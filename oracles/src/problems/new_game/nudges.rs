//! Nameless wrong rules of both New Games: enough to spoil any kind of go.

use super::input::Ground::{Blue, Edge, Red, White};
use super::mistakes::{flip_back_when_stuck, flip_riders, is_blue, is_red, look_unless};
use super::reference::{Look, Rules};

#[rustfmt::skip]
pub(super) const NUDGES: &[fn(&mut Rules)] = &[
    // Who acts.
    |rules| rules.acts = |_, _| false,
    |rules| rules.acts = |_, go| go.level == 0 && !go.carried,
    |rules| rules.acts = |_, go| !go.carried,
    |rules| rules.acts = |_, go| go.level == 0 || go.load == 1,
    |rules| rules.acts = |_, go| go.level <= 1,
    // What blocks.
    |rules| rules.blocks = |_, _| false,
    |rules| rules.blocks = |world, go| is_blue(world, go) || go.bounce.is_some(),
    |rules| rules.blocks = |world, go| is_blue(world, go) || (go.bounce.is_some() && !world.stacks[go.to].is_empty()),
    |rules| rules.blocks = |world, go| is_blue(world, go) || world.input.ground(go.from) == Blue,
    |rules| rules.blocks = |world, go| is_blue(world, go) && world.stacks[go.to].is_empty(),
    |rules| rules.blocks = |world, go| is_blue(world, go) && world.input.ground(go.from) != Blue,
    |rules| rules.blocks = |world, go| is_blue(world, go) || go.to.row.max(go.to.col) == world.input.side() - 1,
    |rules| rules.blocks = |world, go| is_blue(world, go) || go.to.row.min(go.to.col) == 0,
    // Who turns round.
    |rules| rules.opposite = |go| Ok(go.heading),
    flip_back_when_stuck,
    |rules| rules.stay = |world, go| world.steer_riders(go, |_| go.heading.opposite()),
    |rules| rules.stay = |world, go| flip_riders(world, go, true),
    |rules| rules.turn_riders = |world, go| if let Some(&bottom) = world.stacks[go.from].first() {
        world.pieces[bottom].heading = go.heading.opposite();
    },
    // What a stuck piece does to its stack.
    |rules| rules.stay = |world, go| world.stacks[go.from][go.level..].reverse(),
    |rules| rules.stay = |world, go| world.stacks[go.from].rotate_left(go.level),
    // Who is carried.
    |rules| rules.lift = |stack, _| std::mem::take(stack),
    |rules| rules.lift = |stack, go| stack.drain(go.level..go.level + go.load.min(1)).collect(),
    |rules| rules.lift = |stack, go| stack.drain(go.level..go.level + go.load.min(2)).collect(),
    |rules| rules.lift = |stack, go| { let load = stack.split_off(go.level); stack.reverse(); load },
    |rules| rules.moves_riders = |_| false,
    // In what order they land.
    |rules| rules.reverses = |_, _| false,
    |rules| rules.reverses = |_, _| true,
    |rules| rules.reverses = |world, go| world.input.ground(go.from) == Red,
    |rules| rules.reverses = |world, go| is_red(world, go) && world.input.ground(go.from) == White,
    |rules| rules.reverses = |world, go| is_red(world, go) && go.onto == 0,
    |rules| rules.reverses = |world, go| is_red(world, go) && go.load == 2,
    |rules| rules.put = |stack, _, load| drop(stack.splice(..0, load)),
    |rules| rules.put = |stack, go, load| drop(stack.splice(go.onto.min(1)..go.onto.min(1), load)),
    |rules| rules.put = |stack, _, mut load| { let first = load.len().min(1); load[first..].reverse(); stack.extend(load) },
    // When the game ends.
    |rules| rules.is_tall = |height| height >= 3,
    |rules| rules.is_tall = |height| height >= 5,
    |rules| rules.is_tall = |height| height == 4 || height == 5,
    |rules| rules.looks_at = |go| unless(go.bounce == Some(Edge)),
    |rules| rules.looks_at = |go| unless(go.bounce == Some(Blue)),
    |rules| rules.looks_at = |go| unless(go.reversed),
    |rules| rules.looks_at = |go| unless(!go.reversed),
    |rules| rules.looks_at = |go| unless(go.turn == 1),
];

fn unless(lost: bool) -> Look {
    look_unless(lost, Look::Destination)
}
