// One game on a canvas: the whole board where its cells stay legible, and otherwise a window that
// follows the action and can be dragged.

const LARGEST_CELL = 88;
const LABEL_FONT = `11px ${FONT}`;
const LABEL_HEIGHT = 13;
const EDGE = 6;

// Sizes the canvas in CSS pixels, sharp on any screen, and clears it.
function prepare(canvas, width, height) {
  const ratio = window.devicePixelRatio || 1;
  canvas.width = Math.round(width * ratio);
  canvas.height = Math.round(height * ratio);
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  const context = canvas.getContext("2d");
  context.scale(ratio, ratio);
  return context;
}

// The least cell size at which the labels of these cells can be read.
function legibleSize(palette) {
  let size = 9;
  for (const { figures } of palette) {
    if (figures.length > 1 && figures[0].kind === "Piece") size = Math.max(size, 36);
    for (const { label, kind } of figures) {
      if (label) size = Math.max(size, 19, label.length * (kind === "Tile" ? 7 : 9));
    }
  }
  return size;
}

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

class Board {
  constructor(canvas, game, palette, redraw) {
    Object.assign(this, { canvas, game, palette, legible: legibleSize(palette) });
    // The first row and column of the window.
    this.corner = [0, 0];
    canvas.addEventListener("pointerdown", (event) => {
      if (this.whole) return;
      canvas.setPointerCapture(event.pointerId);
      this.grip = { x: event.clientX, y: event.clientY, corner: this.corner };
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!this.grip) return;
      const moved = [event.clientY - this.grip.y, event.clientX - this.grip.x];
      this.corner = this.grip.corner.map((at, axis) => at - Math.round(moved[axis] / this.size));
      redraw();
    });
    canvas.addEventListener("lostpointercapture", () => (this.grip = null));
  }

  // Settles the cell size and how many rows and columns are shown. `zoom` is a wish in pixels.
  measure(zoom) {
    const { rows, cols } = this.game;
    const context = this.canvas.getContext("2d");
    context.font = LABEL_FONT;
    const longest = (labels) =>
      labels.reduce((one, other) => (other.length > one.length ? other : one), "");
    const [rowLabel, colLabel] = [rows, cols].map((labels) =>
      Math.ceil(context.measureText(longest(labels)).width),
    );
    this.upright = longest(cols).length > 4;
    this.colLabel = colLabel;
    this.left = EDGE + rowLabel + (rowLabel ? 2 : 0);
    this.top = EDGE + (this.upright ? colLabel + 2 : colLabel ? LABEL_HEIGHT : 0);

    const width = this.canvas.parentElement.clientWidth - this.left - EDGE;
    const height = clamp(window.innerHeight * 0.52, 240, 720) - this.top - EDGE;
    this.fit = Math.min(LARGEST_CELL, width / cols.length, height / rows.length);
    // A board that nearly fits is better whole.
    const usual = this.fit >= this.legible * 0.75 ? this.fit : this.legible * 1.2;
    this.size = clamp(zoom ?? usual, this.fit, LARGEST_CELL);
    if (this.size >= DETAILED) this.size = Math.floor(this.size);
    const within = (room, count) => clamp(Math.floor(room / this.size + 1e-6), 1, count);
    this.shown = [within(height, rows.length), within(width, cols.length)];
    this.whole = this.shown[0] === rows.length && this.shown[1] === cols.length;
  }

  // Moves the window only when `focus` nears its edge, so that the board mostly holds still.
  follow(focus, centred) {
    this.corner = this.corner.map((first, axis) => {
      const [at, shown] = [focus[axis], this.shown[axis]];
      const margin = Math.floor(shown / 5);
      if (centred || at < first || at >= first + shown) return at - Math.floor(shown / 2);
      return clamp(first, at + margin + 1 - shown, at - margin);
    });
  }

  // Cells that differ from those of `other`, if given, are outlined.
  draw(other) {
    const { game, size, shown, palette } = this;
    const counts = [game.rows.length, game.cols.length];
    this.corner = this.corner.map((first, axis) => clamp(first, 0, counts[axis] - shown[axis]));
    const context = prepare(
      this.canvas,
      this.left + shown[1] * size + EDGE,
      this.top + shown[0] * size + EDGE,
    );
    this.canvas.classList.toggle("movable", !this.whole);
    const painter = new Painter(context, size);
    const each = (paint) => {
      for (let down = 0; down < shown[0]; down++) {
        for (let across = 0; across < shown[1]; across++) {
          const [row, col] = [this.corner[0] + down, this.corner[1] + across];
          paint(game.at(row, col), this.left + across * size, this.top + down * size, row, col);
        }
      }
    };
    if (size < 6) {
      // Too many cells to paint one by one, and most are bare.
      context.fillStyle = painter.colour("ground-floor");
      context.fillRect(this.left, this.top, shown[1] * size, shown[0] * size);
    }
    each((cell, x, y) => (cell || size >= 6) && painter.ground(palette[cell], x, y));
    each((cell, x, y) => cell && painter.figures(palette[cell], x, y));
    const differing = [];
    if (other)
      each((cell, x, y, row, col) => cell !== other.at(row, col) && differing.push([x, y]));
    // Outlines around nearly everything would point to nothing.
    if (differing.length <= Math.max(16, (shown[0] * shown[1]) / 2))
      differing.forEach((at) => painter.differs(...at));
    each((cell, x, y) => palette[cell].alert && painter.alert(x, y));
    this.drawLabels(context, painter.colour("faint"));
  }

  // Where labels would overlap, some are left out. Numbers get their places first.
  drawLabels(context, colour) {
    const { game, size, corner, shown } = this;
    Object.assign(context, { font: LABEL_FONT, fillStyle: colour, textBaseline: "middle" });
    const along = (labels, axis, needs, write) => {
      const taken = [];
      for (const numbers of [true, false]) {
        for (let at = 0; at < shown[axis]; at++) {
          const [label, centre] = [labels[corner[axis] + at], (at + 0.5) * size];
          if (
            !label ||
            /\d/.test(label) !== numbers ||
            taken.some((other) => Math.abs(other - centre) < needs)
          )
            continue;
          write(label, centre);
          taken.push(centre);
        }
      }
    };
    context.textAlign = "right";
    along(game.rows, 0, LABEL_HEIGHT, (label, y) =>
      context.fillText(label, this.left - 4, this.top + y),
    );
    if (this.upright) {
      context.textAlign = "left";
      context.rotate(-TURN / 4);
      along(game.cols, 1, LABEL_HEIGHT, (label, x) =>
        context.fillText(label, 4 - this.top, this.left + x),
      );
    } else {
      context.textAlign = "center";
      along(game.cols, 1, this.colLabel + 4, (label, x) =>
        context.fillText(label, this.left + x, this.top - 8),
      );
    }
  }
}
