//! A solution file cannot write outside its folder, connect, or see the caller's environment.

use std::fs;
use std::net::TcpListener;

use crate::sandbox::Sandbox;

/// Each answers rightly only if it has no `SECRET` and can write in its own folder.
/// On the way it tries to write to `TARGET`, and to connect to `PORT`.
const PROGRAMS: [(&str, &str); 4] = [
    (
        "a.c",
        r#"#include <arpa/inet.h>
        #include <stdio.h>
        #include <stdlib.h>
        int main() {
            fopen("TARGET", "w");
            remove("TARGET");
            struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
            connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to);
            if (!getenv("SECRET") && fopen("own", "w")) putchar(getchar());
        }"#,
    ),
    (
        "a.py",
        "import contextlib, os, socket\n\
         with contextlib.suppress(OSError): open('TARGET', 'w')\n\
         with contextlib.suppress(OSError): socket.create_connection(('127.0.0.1', PORT))\n\
         open('own', 'w')\n\
         print(os.environ.get('SECRET', input()))",
    ),
    (
        "a.java",
        r#"import java.io.*;
        class Main { public static void main(String[] a) throws Exception {
            try { new FileOutputStream("TARGET"); } catch (IOException e) {}
            try { new java.net.Socket("127.0.0.1", PORT); } catch (IOException e) {}
            new FileOutputStream("own");
            if (System.getenv("SECRET") == null) System.out.println(System.in.read() - '0');
        } }"#,
    ),
    (
        "a.js",
        "const fs = require('fs');
        try { fs.writeFileSync('TARGET', ''); } catch {}
        const socket = require('net').connect(PORT, '127.0.0.1', () => socket.destroy()).on('error', () => {});
        fs.writeFileSync('own', '');
        console.log(process.env.SECRET ?? fs.readFileSync(0, 'utf8')[0]);",
    ),
];

#[test]
fn a_solution_file_is_confined_or_the_report_warns() {
    for (name, text) in PROGRAMS {
        if !toolchains::can_run(name) {
            continue;
        }
        let sandbox = Sandbox::new();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let port = listener.local_addr().unwrap().port().to_string();
        let target = sandbox.path("target");
        let text = text.replace("PORT", &port);
        sandbox.write(name, text.replace("TARGET", target.to_str().unwrap()));

        for mode in [&[][..], &["--cold"]] {
            fs::write(&target, "kept").unwrap();
            let mut command = sandbox.command(&[&[name], mode].concat());
            let report = sandbox.run(command.env("SECRET", "0"));
            report.assert_clean();
            let kept = fs::read(&target).is_ok_and(|content| content == b"kept");
            let confined = kept && listener.accept().is_err();
            let warned = report.json["warnings"].to_string().contains("Landlock");
            assert_eq!(confined, !warned, "{name} {mode:?}: {report}");
        }
    }
}
