//! Snake's shapes. Uniform inputs end at a wall, mostly before the first turn, so the rest steer.

use super::{walker::*, *};

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "wander" => wander,
            "dodges walls and itself for as long as it has turns",
            "방향 전환이 남아 있는 동안 벽과 몸을 피해 다닙니다";
        "coil" => coil,
            "eats nearly every second and curls up tightly",
            "거의 매초 사과를 먹으며 빽빽하게 똬리를 틉니다";
        "bite" => bite,
            "grows, then loops back onto its tail or just behind it",
            "몸을 늘린 뒤 꼬리나 그 바로 뒤로 되돌아옵니다";
        "laps" => laps,
            "runs from wall to wall, for the longest games",
            "벽에서 벽까지 달려 가장 오래 버팁니다";
        "cramped" => cramped,
            "the smallest boards, circled again and again",
            "가장 작은 보드를 계속 맴돕니다";
    }
    let family = (
        "boards of side 2 and 3, with every set of apples and every list of turns in seconds 1 to 8",
        "크기 2와 3인 보드에서 가능한 모든 사과 배치와 1~8초의 모든 방향 전환 목록",
    );
    list.family(family, (8 + 256) * 3_u64.pow(8), member);
}

fn budget(choices: &mut Choices, size: Size) -> Budget {
    let items = size.of(ITEMS.min, 8, ITEMS.max)..=ITEMS.most(size);
    Budget {
        side: match size {
            Size::Max => SIDE.max - choices.pick(&[0, 0, 0, 0, 1, 1, 36, 50]),
            _ => choices.range(SIDE.of(size)),
        },
        apples: choices.range(items.clone()) - choices.pick(&[0, 0, 0, 1]),
        turns: choices.range(items),
    }
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let mut input = Input::bare(choices.range(SIDE.of(size)));
    let cells = positions(input.side, input.side).skip(1).collect();
    let count = choices.range(0..=ITEMS.most(size));
    input.apples = choices.sample(cells, count);
    let count = choices.range(ITEMS.up_to(size));
    let seconds: BTreeSet<u32> = (0..count).map(|_| choices.range(1..=LAST_SECOND)).collect();
    for second in seconds {
        let hand = choices.pick(&HANDS);
        input.turns.push(Turn { second, hand });
    }
    input
}

fn wander(choices: &mut Choices, size: Size) -> Input {
    let (budget, appetite) = (budget(choices, size), choices.scaled(0..=12));
    let walker = Walker::new(choices, budget, appetite);
    walker.roam(budget.side, 0).finish()
}

fn coil(choices: &mut Choices, size: Size) -> Input {
    let (budget, appetite) = (budget(choices, size), choices.edgy(8..=16));
    let longest = choices.range(1..=size.of(3, 4, 6));
    let mut walker = Walker::new(choices, budget, appetite).roam(longest, 1);
    let hand = walker.choices.pick(&HANDS);
    walker.turn(hand);
    walker.finish()
}

fn bite(choices: &mut Choices, size: Size) -> Input {
    let (mut budget, appetite) = (budget(choices, size), choices.edgy(4..=16));
    budget.turns = budget.turns.max(4);
    let reserve = choices.edgy(4..=budget.turns);
    let mut walker = Walker::new(choices, budget, appetite).roam(budget.side, reserve);
    if walker.choices.chance(2, 3) {
        walker.appetite = 0;
    }
    while walker.can_turn(2) {
        walker.close_loop();
    }
    walker.finish()
}

fn laps(choices: &mut Choices, size: Size) -> Input {
    let (budget, appetite) = (budget(choices, size), choices.scaled(0..=16));
    let (reserve, slips) = (choices.pick(&[0, 0, 4]), choices.pick(&[0, 0, 1, 8]));
    let mut walker = Walker::new(choices, budget, appetite);
    // A swerve at the start makes the laps run the other way round.
    if walker.choices.chance(1, 3) {
        for hand in [Hand::Right, Hand::Right, Hand::Left] {
            walker.go(1);
            walker.turn(hand);
        }
    }
    loop {
        let short = i32::from(walker.choices.chance(slips, 64));
        walker.go((walker.room(None) - short).max(1));
        if !walker.can_turn(reserve) {
            walker.close_loop();
            return walker.finish();
        }
        walker.turn(walker.roomier_hand());
    }
}

fn cramped(choices: &mut Choices, size: Size) -> Input {
    let mut budget = budget(choices, size);
    budget.side = choices.range(2..=size.of(4, 5, 10));
    budget.apples = choices.range(0..=budget.apples.min(budget.side.pow(2) as usize - 1));
    let appetite = choices.edgy(4..=16);
    let walker = Walker::new(choices, budget, appetite);
    walker.roam(budget.side, 0).finish()
}

fn member(mut digits: Digits) -> Option<Input> {
    let mut input = Input::bare(2);
    for second in 1..=8 {
        let hand = digits.pick(&[None, Some(Hand::Right), Some(Hand::Left)]);
        input.turns.extend(hand.map(|hand| Turn { second, hand }));
    }
    // The smaller board has 8 sets of apples, and the rest are those of the larger.
    if digits.0 >= 8 {
        (input.side, digits) = (3, Digits(digits.0 - 8));
    }
    let cells = positions(input.side, input.side).skip(1);
    input.apples.extend(cells.filter(|_| digits.take(2) == 1));
    (!input.turns.is_empty()).then_some(input)
}
