//! Each help text of the command line, word for word, with its Korean. A test names any that is missing.

use banrye_kit::{Text, texts};

pub(super) const PHRASES: &[Text] = texts![
    // The parser's own.
    "Print help", "도움말을 출력합니다";
    "Print help (see more with '--help')", "도움말을 출력합니다 (자세히 보려면 '--help')";
    "Print help (see a summary with '-h')", "도움말을 출력합니다 (요약만 보려면 '-h')";
    "Print version", "버전을 출력합니다";
    "Print this message or the help of the given subcommand(s)", "이 도움말이나 지정한 명령의 도움말을 출력합니다";

    // The program and its commands.
    "Finds a small counterexample for a solution to a simulation problem, and names the misread rule",
    "시뮬레이션 문제의 풀이에서 작은 반례를 찾고, 어떤 규칙을 잘못 읽었는지 알려 줍니다";
    "Start with: banrye check snake path/to/solution.py", "이렇게 시작하세요: banrye check 3190 풀이.py";
    "The language of reports and help [default: the locale's]", "결과와 도움말의 언어 [기본값: 로캘의 언어]";
    "Makes the problem folders under DIR known by their numbers and names; may be repeated",
    "DIR 아래의 문제 폴더를 번호나 이름으로 지정할 수 있게 합니다. 여러 번 쓸 수 있습니다";
    "Headers for a problem's own programs, such as testlib.h; may be repeated",
    "생성기, 체커 등이 쓰는 헤더(testlib.h 등)가 든 폴더. 여러 번 쓸 수 있습니다";
    "When to use colour", "색을 쓸지 여부";
    "Search for an input on which a solution fails", "풀이가 틀리는 입력을 찾습니다";
    "Run a solution on one input, and show all that it prints", "풀이를 입력 하나로 실행하고 출력을 모두 보여 줍니다";
    "Print one valid input, or write many with their answers", "올바른 입력 하나를 출력하거나, 여러 개를 정답과 함께 저장합니다";
    "Print the answer to an input", "입력의 정답을 출력합니다";
    "Test inputs for format, limits and guarantees", "입력이 형식과 제한, 조건에 맞는지 검사합니다";
    "Hold the fast simulator against the reference", "빠른 시뮬레이터를 기준 시뮬레이터와 대조합니다";
    "Show a game step by step", "진행 과정을 한 단계씩 보여 줍니다";
    "Check a solution to any problem, with programs or tests of your own", "직접 만든 프로그램이나 테스트로 어떤 문제의 풀이든 검사합니다";
    "Check every solution in a folder or a zip", "폴더나 zip 파일에 든 풀이를 모두 채점합니다";
    "Write a test suite, or a problem to upload to a judge", "테스트 데이터나 채점 서버에 올릴 문제 파일을 만듭니다";
    "Judge a test suite: invalid inputs, wrong answers, and the mistakes that it lets through",
    "테스트 데이터에서 잘못된 입력, 틀린 답, 걸러 내지 못하는 실수를 찾습니다";
    "List the problems", "문제 목록을 보여 줍니다";
    "Show a problem's rules and limits, with two worked examples", "문제의 규칙과 제한, 설명이 달린 예제 두 개를 보여 줍니다";
    "Print a shell's completion script", "셸 자동 완성 스크립트를 출력합니다";
    "The shell that will read it", "스크립트를 읽을 셸";
    "Search a problem's oracle for its corpus (for contributors)", "문제의 기본 케이스 모음을 만듭니다 (기여자용)";

    // Options of several commands.
    "An id such as `snake`, a judge number such as 3190, or a title", "문제 id(`snake`), 번호(3190) 또는 제목";
    "An id such as `snake`, a judge number such as 3190, a title, or a problem folder", "문제 id(`snake`), 번호(3190), 제목 또는 문제 폴더";
    "Print one JSON document, and nothing else, on standard output", "표준 출력에 JSON 문서 하나만 출력합니다";
    "Replace an output that exists", "이미 있는 출력 파일을 덮어씁니다";
    "One release and one seed give the same cases on any machine", "버전과 시드가 같으면 어느 컴퓨터에서나 같은 케이스가 나옵니다";
    "Stop after this many cases [default: the corpus, then about 5 seconds]", "이만큼의 케이스를 실행하고 멈춥니다 [기본값: 기본 케이스 모음을 실행한 뒤 약 5초]";
    "Stop after this long", "이 시간이 지나면 멈춥니다";
    "Workers [default: all cores]", "동시에 실행할 작업 수 [기본값: 코어 수]";
    "Run only part I of N of the case sequence", "케이스를 N묶음으로 나눠 I번째만 실행합니다";
    "Keep to one size; `small` fits on a screen", "한 가지 크기만 씁니다. `small`은 한 화면에 들어갑니다";
    "CPU time for each case [default: the problem's, with the language's allowance]", "케이스당 CPU 시간 [기본값: 문제의 제한에 언어별 추가 시간을 더한 값]";
    "Memory for each case [default: the problem's, with the language's allowance]", "케이스당 메모리 [기본값: 문제의 제한에 언어별 추가 메모리를 더한 값]";
    "How an output is held against the expected one", "출력을 정답과 비교하는 방법";
    "White space only parts the tokens", "공백은 토큰을 나누는 데만 씁니다";
    "Baekjoon's rule: indentation, doubled spaces and blank lines count", "백준 방식입니다. 들여쓰기, 연속된 공백, 빈 줄도 따집니다";
    "Byte for byte", "모든 바이트가 같아야 합니다";
    "Start a fresh process for every case", "케이스마다 새 프로세스를 시작합니다";
    "Skip the sanitizer pass over C and C++", "C와 C++의 새니타이저 검사를 건너뜁니다";
    "Report the first failing case as it is: not shrunk, and no mistake named", "처음 틀린 케이스를 그대로 보여 줍니다. 줄이지 않고, 실수도 찾지 않습니다";
    "Look for the faulty line after a failure", "틀렸을 때 원인이 된 줄을 찾을지 여부";
    "When `check` or `stress` reports to a terminal", "`check`나 `stress`가 터미널에 출력할 때만 찾습니다";
    "Show the mended line too, not only its number", "줄 번호뿐 아니라 고친 줄도 보여 줍니다";
    "Check again whenever the solution is saved", "풀이를 저장할 때마다 다시 검사합니다";
    "A source file or an executable", "소스 파일 또는 실행 파일";
    "In place of SOLUTION: any command, run unconfined in this folder and environment", "SOLUTION 대신 실행할 명령. 현재 폴더와 환경에서 격리 없이 실행합니다";
    "The solution's language, such as `pypy` [default: by its extension]", "풀이의 언어(예: `pypy`) [기본값: 확장자로 판단]";

    // gen, solve, validate, diff, replay and show.
    "The same seed gives the same input [default: 0]", "시드가 같으면 같은 입력이 나옵니다 [기본값: 0]";
    "One of the shapes that `show --all` lists [default: a steered one, chosen by the seed]", "`show --all`에 나오는 입력 유형 [기본값: 까다로운 유형 중에서 시드로 선택]";
    "How many different inputs to write", "만들 입력의 개수 (모두 서로 다릅니다)";
    "Write NAME.in and NAME.out pairs here", "NAME.in과 NAME.out 쌍을 저장할 폴더";
    "The input; `-` is standard input", "입력 파일. `-`는 표준 입력입니다";
    "Which simulator answers", "답을 구할 시뮬레이터";
    "The inputs; `-` is standard input", "입력 파일들. `-`는 표준 입력입니다";
    "Also demand canonical white space", "공백과 줄바꿈도 표준 형식인지 검사합니다";
    "Every problem; they share --time, and each gets --cases", "모든 문제를 대조합니다. --time은 나눠 쓰고, --cases는 문제마다 적용합니다";
    "Run every member of the problem's small family instead of searching", "탐색하는 대신 작은 입력을 전수 조사합니다";
    "Also show the game as this mistake plays it; repeat it to combine two", "이 실수를 했을 때의 진행도 함께 보여 줍니다. 두 번 쓰면 두 실수를 합칩니다";
    "Write the replay as one page instead", "리플레이를 HTML 파일 하나로 저장합니다";
    "Also the shapes and the known mistakes, which may spoil the problem", "입력 유형과 알려진 실수도 보여 줍니다. 스포일러가 될 수 있습니다";

    // check and run.
    "The input; `-` is standard input [default: the solution's latest saved failure]",
    "입력 파일. `-`는 표준 입력입니다 [기본값: 이 풀이의 가장 최근 반례]";
    "An id such as `snake`, a judge number, a title or a problem folder [default: the one in the solution's path]",
    "문제 id(`snake`), 번호, 제목 또는 문제 폴더 [기본값: 풀이의 경로에서 찾은 문제]";
    "Use one shape's inputs as they come, with no corpus and no steering", "기본 케이스 모음 없이, 한 유형의 입력만 나오는 대로 씁니다";
    "Run this input instead of searching; may be repeated", "탐색하는 대신 이 입력을 실행합니다. 여러 번 쓸 수 있습니다";
    "Run the inputs in this folder instead of searching, also those that CPH or CP Editor saved", "탐색하는 대신 이 폴더의 입력을 실행합니다. CPH나 CP Editor가 저장한 테스트도 읽습니다";
    "Also write the report and its replay as one page", "결과와 리플레이를 HTML 파일 하나로도 저장합니다";

    // stress.
    "With no --ref, --checker, --interactor or answer files, only crashes and broken limits are looked for.",
    "--ref, --checker, --interactor도 정답 파일도 없으면 런타임 에러와 제한 초과만 찾습니다.";
    "Prints one input. A seed follows its own arguments, as in \"gen.py 10 20\", or stands for {seed}",
    "생성기. 입력 하나를 출력합니다. \"gen.py 10 20\"처럼 인자를 붙일 수 있고, 시드는 맨 뒤나 {seed} 자리에 들어갑니다";
    "Prints the right answer", "정답 코드. 올바른 답을 출력합니다";
    "Accepts its standard input if it is valid; needed for shrinking", "검증기. 표준 입력이 올바르면 통과시킵니다. 반례를 줄이려면 필요합니다";
    "Judges an output, given the input and the answer, which is empty if there is none", "체커. 입력과 정답(없으면 빈 파일)을 받아 출력을 판정합니다";
    "Talks to the solution of an interactive problem, and judges it", "인터랙터. 인터랙티브 문제에서 풀이와 대화하고 판정합니다";
    "How the checker, the validator and the interactor are called", "체커와 검증기, 인터랙터를 호출하는 방식";
    "The checker gets INPUT OUTPUT ANSWER; 0 accepts", "체커의 인자는 INPUT OUTPUT ANSWER이고, 종료 코드 0이 통과입니다";
    "The checker gets INPUT ANSWER FEEDBACK_DIR, and the output on standard input; 42 accepts",
    "체커의 인자는 INPUT ANSWER FEEDBACK_DIR이고, 출력은 표준 입력으로 받습니다. 종료 코드 42가 통과입니다";
    "The checker gets INPUT ANSWER OUTPUT; 0 accepts, and a failed `assert` rejects",
    "체커의 인자는 INPUT ANSWER OUTPUT입니다. 종료 코드 0이 통과이고, `assert`가 실패하면 오답입니다";
    "Numbers match within this absolute or relative error", "절대 오차나 상대 오차가 이 값 이하면 같은 수로 봅니다";
    "Stop after this many cases [default: about 5 seconds' worth]", "이만큼의 케이스를 실행하고 멈춥니다 [기본값: 약 5초 분량]";
    "Where the generator's seeds start; with 0 they are 1, 2, 3 and so on", "생성기에 줄 시드의 시작점을 정합니다. 0이면 1, 2, 3 순서입니다";
    "CPU time for each case [default: 10, with the language's allowance]", "케이스당 CPU 시간 [기본값: 10초에 언어별 추가 시간을 더한 값]";
    "Memory for each case [default: 1024, with the language's allowance]", "케이스당 메모리 [기본값: 1024 MB에 언어별 추가 메모리를 더한 값]";
    "Report the first failing case as it is", "처음 틀린 케이스를 줄이지 않고 그대로 보여 줍니다";
    "Also write the report as one page", "결과를 HTML 파일 하나로도 저장합니다";

    // grade.
    "A folder of solutions, or a zip of one", "풀이가 든 폴더 또는 zip 파일";
    "Cases for each solution [default: the corpus and 200 more]", "풀이마다 실행할 케이스 수 [기본값: 기본 케이스 모음과 추가 200개]";
    "The problem of every file [default: the judge number, id or title in its path]", "모든 파일의 문제 [기본값: 경로에 있는 번호나 id, 제목]";
    "Also write the results as a spreadsheet", "결과를 스프레드시트(CSV)로도 저장합니다";
    "Also write the results as one page", "결과를 HTML 파일 하나로도 저장합니다";

    // export, audit and mine.
    "NAME.in and NAME.out pairs", "NAME.in과 NAME.out 쌍";
    "A problem package, with a validator and an accepted solution", "검증기와 정답 코드가 든 문제 패키지";
    "A zip for DOMjudge", "DOMjudge에 올릴 zip 파일";
    "A zip of a problem's folder on a DMOJ judge", "DMOJ 채점 서버의 문제 폴더를 담은 zip 파일";
    "A zip for QingdaoU's OnlineJudge", "QingdaoU OnlineJudge에 올릴 zip 파일";
    "An XML file for HUSTOJ", "HUSTOJ에 올릴 XML 파일";
    "The file to write; for `plain` and `kattis` a folder, unless it ends in .zip", "저장할 파일. `plain`과 `kattis`는 이름이 .zip으로 끝나지 않으면 폴더에 저장합니다";
    "Holds .in files with their .out or .ans, at any depth", ".in 파일과 그 답(.out 또는 .ans)이 든 폴더. 하위 폴더도 찾습니다";
    "The folder to write, such as corpus/snake", "저장할 폴더(예: corpus/snake)";

    // Why a value is refused.
    "a seed is a whole number of at most 64 bits", "시드는 64비트 이하의 정수입니다";
    "give a positive number of seconds, such as 2 or 0.5", "2나 0.5처럼 초 단위의 양수를 쓰세요";
    "give a number that is not negative, such as 1e-6", "1e-6처럼 음수가 아닌 수를 쓰세요";
    "write I/N with I no greater than N, such as 2/4", "2/4처럼 I/N 꼴로 쓰세요. I는 N 이하여야 합니다";
];
