//! What a solution can reach through a Unix socket.

use std::os::unix::net::UnixListener;

use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};

use crate::sandbox::Sandbox;

#[test]
fn a_solution_reaches_its_own_socket_and_not_the_users() {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let kernel_can_close_sockets = strict.handle_access(AccessFs::ResolveUnix).is_ok();
    let sandbox = Sandbox::new();
    let path = sandbox.path("socket");
    let listener = UnixListener::bind(&path).unwrap();
    listener.set_nonblocking(true).unwrap();
    sandbox.write(
        "a.py",
        format!(
            "import contextlib, socket\n\
             with contextlib.suppress(PermissionError): socket.socket(socket.AF_UNIX).connect({path:?})\n\
             own = socket.socket(socket.AF_UNIX); own.bind('own'); own.listen()\n\
             socket.socket(socket.AF_UNIX).connect('own')\n\
             print(input())"
        ),
    );
    for report in sandbox.check_both_ways(&["a.py"]) {
        report.assert_verdict("AC");
    }
    assert_eq!(listener.accept().is_err(), kernel_can_close_sockets);
}
