//! What takes more than a row of `examples.txt`.

#[test]
fn only_a_quiet_stretch_that_ends_in_cleaning_counts() {
    let oracle = banrye_kit::oracle::<super::RobotVacuum>();
    // Two cells left, two back, one more to clean, and a longer reverse to the stop.
    let text = "3 6\n1 3 0\n1 1 1 1 1 1\n1 0 0 0 0 1\n1 1 1 1 1 1\n";
    assert_eq!(oracle.goals()[3], "longest-quiet-stretch");
    assert_eq!(oracle.read(text).unwrap().height(3), 2);
}
