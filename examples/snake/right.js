// Snake (3190): the body is a list of cells, from the tail to the head.
const tokens = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
const next = () => tokens[position++];

const [EMPTY, APPLE, BODY] = [0, 1, 2];
const dr = [0, 1, 0, -1]; // right, down, left, up
const dc = [1, 0, -1, 0];

const n = Number(next());
const board = Array.from({ length: n + 1 }, () => Array(n + 1).fill(EMPTY));
for (let k = Number(next()); k > 0; k--) {
  const row = Number(next());
  const col = Number(next());
  board[row][col] = APPLE;
}
const turns = new Map();
for (let l = Number(next()); l > 0; l--) {
  const x = Number(next());
  turns.set(x, next() === "D" ? 1 : 3);
}

let [r, c, d, second] = [1, 1, 0, 0];
const body = [[r, c]];
board[r][c] = BODY;
while (true) {
  second++;
  r += dr[d];
  c += dc[d];
  if (r < 1 || r > n || c < 1 || c > n || board[r][c] === BODY) break;
  if (board[r][c] !== APPLE) {
    const [tailRow, tailCol] = body.shift();
    board[tailRow][tailCol] = EMPTY;
  }
  board[r][c] = BODY;
  body.push([r, c]);
  if (turns.has(second)) d = (d + turns.get(second)) % 4;
}
console.log(String(second));
