//! The ways to name a problem.

use crate::user::{User, example, finish};

#[test]
fn a_problem_answers_to_its_titles_and_its_number() {
    let user = User::new();
    for (name, id) in [
        ("뱀", "snake"),
        ("Snake", "snake"),
        ("3190번", "snake"),
        ("'새로운 게임 2'", "new-game-2"),
        ("새로운게임", "new-game"),
        ("'미세먼지 안녕'", "fine-dust"),
        ("'rolling a die'", "rolling-die"),
    ] {
        assert_eq!(user.run(&format!("show {name} --json")).json()["id"], id);
    }
}

#[test]
fn a_part_of_a_title_lists_the_candidates() {
    let user = User::new();
    (user.run("show 게임").exits(2))
        .says("`new-game` (17780 New Game)")
        .says("`new-game-2` (17837 New Game 2)");
    (user.run("show '구슬 탈출'").exits(2)).says("Did you mean `marble-escape`?");
}

#[test]
fn check_takes_the_problem_from_the_path_and_says_so() {
    let user = User::new();
    let right = example("snake/right.py");
    user.write("3190.py", &right).write("a.py", &right);
    user.write("뱀/main.py", &right);
    let output = user.run("check 3190.py --cases 1 --json").exits(0);
    assert_eq!(output.json()["problem"], "snake");
    output.says("from the path: `snake`");
    let mut inside = user.banrye("check main.py --cases 1");
    (finish(inside.current_dir(user.path("뱀")), b"").exits(0)).says("Snake (3190)");
    (user.run("check 뱀 a.py --cases 1").exits(0)).says("The same title: `huge-snake`");

    user.run("check a.py").exits(2).says("Name the problem");
    user.run("check snake").exits(2).says("name the solution");
    user.run("check 14891.py").exits(2).says("no such file");
    user.run("check").exits(2).says("<SOLUTION>");
    user.run("check -- echo").exits(2).says("<PROBLEM>");
}
