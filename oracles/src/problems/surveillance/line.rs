//! The one combination that a replay shows. A choice is the next camera's setting.

use super::*;

pub fn best(input: &Input, rules: &Rules) -> Result<Line, Halt> {
    let (blind, node) = Survey::of(input, rules).best()?;
    Ok(Line {
        choices: way_to(node),
        merit: -blind,
    })
}

pub fn follow(input: &Input, line: &[usize], probe: &mut Watcher) -> Result<(), Halt> {
    let rules = probe.rules();
    let (survey, mut node, mut watched) = (Survey::of(input, rules), 0, 0);
    probe.step(0, || State { node, watched })?;
    for (camera, (from, &setting)) in cameras(input).into_iter().zip(line).enumerate() {
        let (kind, cell) = (input[from], from.label(1));
        let ways = |setting: usize| scene::ways(settings(kind)[setting]);
        if !survey.known_settings(kind).any(|known| known == setting) {
            return probe.refuse(
                text! { "A camera of type {kind} is never set to look {ways}.",
                "{kind}번 CCTV가 {ways}을 보는 경우는 시도하지 않습니다.", ways = ways(setting) },
            );
        }
        if let Some(only) = survey.only_setting(&line[..camera], watched)
            && only != setting
        {
            let reason = match rules.choice {
                Choice::OnePerType => {
                    Text::new("like the first of its type", "같은 번호의 첫 CCTV와 똑같이")
                }
                _ => Text::new("which gains the most for now", "당장 가장 많은 칸을 보는"),
            };
            return probe.refuse(
                text! { "The camera on {cell} is only tried looking {ways}, {reason}.",
                "{cell}의 CCTV는 {reason} {ways}만 시도합니다.", ways = ways(only), reason },
            );
        }
        let next = survey.watch(camera, setting, watched);
        let gain = (next & !watched).count_ones();
        probe.tell(text! { "The camera of type {kind} on {cell} looks {ways}. Newly watched cells: {gain}.",
        "{cell}의 {kind}번 CCTV가 {ways}을 봅니다. 새로 감시하는 칸은 {gain}개입니다.", ways = ways(setting) });
        (node, watched) = (child(node, setting), next);
        probe.step(camera as u64 + 1, || State { node, watched })?;
    }
    let extra = survey.blind - input.find(|&value| value == EMPTY).count() as i64;
    if extra > 0 {
        probe.tell(
            text! { "Cells that are not empty count as blind spots too: {extra} more.",
            "빈칸이 아닌 칸 {extra}개도 사각지대로 셉니다." },
        );
    }
    Ok(())
}
