// The controls, the keys, the words under each board and the list of events.

const STEP_MS = 450;
// The list holds this many events at a time: thousands would be slow to lay out.
const LISTED = 120;
const LEGEND_CELL = 30;

const byId = (id) => document.getElementById(id);
const words = byId("player").dataset;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// An index counts the moments that the film kept. A moment counts those of the whole game.
class Player {
  constructor(film) {
    this.film = film;
    this.last = film.moments.length - 1;
    this.difference = film.moments.indexOf(film.difference?.moment);
    this.figures = [...document.querySelectorAll(".game")];
    this.boards = film.games.map(
      (game, side) =>
        new Board(this.figures[side].querySelector("canvas"), game, film.palette, () =>
          this.draw(),
        ),
    );
    const indexes = film.moments.map((_, index) => index);
    this.eventful = indexes.filter(
      (index) =>
        index === this.difference ||
        film.games.some(
          (game) => game.frames[index]?.events.length || game.end === film.moments[index],
        ),
    );
    this.list = new EventList(
      this,
      indexes.filter((index) => this.skipped(index) > 0),
    );
    byId("slider").max = this.last;
    // Flat boards stand one above the other, and on a phone so do wide ones.
    const [rows, cols] = film.games[0].extent;
    const { classList } = document.querySelector(".games");
    classList.toggle("flat", cols > 6 && cols > 2.5 * rows && rows < 8);
    classList.toggle("wide", cols * this.boards[0].legible > 190);
    this.listen();
    this.drawLegend();
    const deciding = this.difference < 0 ? this.last : this.difference;
    this.show(words.opensAt === "start" ? 0 : deciding, true);
  }

  listen() {
    const go = (where) => () => {
      this.pause();
      this.show(where());
    };
    const actions = {
      start: go(() => 0),
      back: go(() => this.index - 1),
      forward: go(() => this.index + 1),
      end: go(() => this.last),
      previous: go(() => this.eventful.findLast((index) => index < this.index) ?? 0),
      next: go(() => this.eventful.find((index) => index > this.index) ?? this.last),
      difference: go(() => (this.difference < 0 ? this.index : this.difference)),
      play: () => (this.timer ? this.pause() : this.play()),
      in: () => this.zoomBy(1.5),
      out: () => this.zoomBy(1 / 1.5),
    };
    for (const [id, action] of Object.entries(actions)) byId(id)?.addEventListener("click", action);
    byId("slider").addEventListener(
      "input",
      go(() => Number(byId("slider").value)),
    );
    byId("speed").addEventListener("change", () => this.timer && this.play());

    // By the key's place rather than its letter, so that the Korean layout works too.
    const keys = {
      ArrowLeft: "back",
      ArrowRight: "forward",
      Space: "play",
      KeyP: "previous",
      KeyN: "next",
      KeyD: "difference",
      KeyS: "start",
      Home: "start",
      KeyE: "end",
      End: "end",
      Equal: "in",
      Minus: "out",
      NumpadAdd: "in",
      NumpadSubtract: "out",
    };
    document.addEventListener("keydown", (event) => {
      const ownsKey = event.target.matches?.(event.code === "Space" ? "select, button" : "select");
      if (!keys[event.code] || ownsKey || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      actions[keys[event.code]]();
    });
    // A clicked button lets go of the focus, or Space would press it again rather than play.
    document.addEventListener(
      "click",
      (event) => event.detail && event.target.closest("button")?.blur(),
    );

    window.addEventListener("resize", () => this.show(this.index));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.drawLegend();
      this.draw();
    });
  }

  play() {
    this.pause();
    if (this.index === this.last) this.show(0);
    const speed = Number(byId("speed").value);
    const stride = Math.ceil(speed / 16);
    const advance = () => {
      // Playing halts at the first difference, which is what people came to see.
      const stop = this.index < this.difference ? this.difference : this.last;
      this.show(Math.min(this.index + stride, stop));
      if (this.index === stop) this.pause();
    };
    this.timer = setInterval(advance, (STEP_MS * stride) / speed);
    byId("play").setAttribute("aria-pressed", true);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = null;
    byId("play").setAttribute("aria-pressed", false);
  }

  zoomBy(factor) {
    this.zoom = Math.min(...this.boards.map((board) => board.size)) * factor;
    this.show(this.index, true);
  }

  // How many moments were left out just before this index.
  skipped(index) {
    return index > 0 ? this.film.moments[index] - this.film.moments[index - 1] - 1 : 0;
  }

  show(index, centred) {
    const { film } = this;
    this.index = index = clamp(index, 0, this.last);
    const parting = index === this.difference;
    film.games.forEach((game, side) => {
      game.seek(index);
      const board = this.boards[side];
      board.measure(this.zoom);
      board.follow((parting && film.difference.focus) || game.frame.focus, centred || parting);
      this.describe(game, board, this.figures[side]);
    });
    this.draw();
    byId("slider").value = index;
    byId("position").value = `${film.moments[index]} / ${film.moments[this.last]}`;
    byId("difference")?.setAttribute("aria-current", parting);
    byId("out").disabled = this.boards.every((board) => board.whole);
    byId("in").disabled = this.boards.every((board) => board.size >= LARGEST_CELL);
    byId("gap").hidden = this.skipped(index) === 0;
    byId("gap").textContent = words.gap.replace("#", this.skipped(index));
    this.list.mark(index);
  }

  describe(game, board, figure) {
    const { title, notes } = game.frame;
    const moment = this.film.moments[this.index];
    const story = (game.frames[this.index]?.events ?? []).map((event) => element("p", "", event));
    if (moment >= game.end)
      story.push(element("p", "fate", moment > game.end ? game.aftermath : game.ending));
    else if (this.index === this.difference) story.push(element("p", "fate", game.prospect));
    const size = `${game.rows.length}×${game.cols.length}`;
    figure.querySelector(".title").textContent = title;
    figure.querySelector(".part").textContent = board.whole ? "" : words.part.replace("#", size);
    figure.querySelector(".notes").replaceChildren(...notes.map((note) => element("li", "", note)));
    figure.querySelector(".story").replaceChildren(...story);
    figure.classList.toggle("over", moment > game.end);
    board.canvas.setAttribute("aria-label", [title, size, ...notes].join(", "));
  }

  draw() {
    const compared = this.index === this.difference && this.film.difference.focus;
    this.boards.forEach((board, side) => board.draw(compared && this.film.games[1 - side]));
  }

  drawLegend() {
    const entry = (cell, meaning, differs) => {
      const canvas = element("canvas");
      const painter = new Painter(prepare(canvas, LEGEND_CELL + 2, LEGEND_CELL + 2), LEGEND_CELL);
      painter.ground(cell, 1, 1);
      painter.figures(cell, 1, 1);
      if (cell.alert) painter.alert(1, 1);
      if (differs) painter.differs(1, 1);
      return element("li", "", canvas, meaning);
    };
    const { legend, palette, difference } = this.film;
    const entries = legend.map(([cell, meaning]) => entry(palette[cell], meaning));
    if (difference?.focus) entries.push(entry(palette[0], words.differs, true));
    byId("legend").replaceChildren(...entries);
  }
}

class EventList {
  constructor(player, gaps) {
    this.player = player;
    this.indexes = [...new Set([0, ...player.eventful, ...gaps])].sort((one, other) => one - other);
    this.list = byId("events");
    this.first = -Infinity;
  }

  // Highlights the latest entry up to this index, and scrolls the list (never the page) to it.
  mark(index) {
    const place = this.indexes.findLastIndex((at) => at <= index);
    if (place < this.first || place >= this.first + LISTED) this.fill(place - LISTED / 2);
    this.list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const button = this.buttons[place - this.first];
    button.setAttribute("aria-current", true);
    const { offsetTop, offsetHeight } = button;
    this.list.scrollTop = clamp(
      this.list.scrollTop,
      offsetTop + offsetHeight - this.list.clientHeight,
      offsetTop,
    );
  }

  fill(first) {
    this.first = first = clamp(first, 0, Math.max(0, this.indexes.length - LISTED));
    const listed = this.indexes.slice(first, first + LISTED);
    const items = [];
    const add = (index, ...content) => {
      const button = element("button", "", ...content);
      button.addEventListener("click", () => {
        this.player.pause();
        this.player.show(index);
      });
      items.push(element("li", "", button));
      return button;
    };
    if (first > 0) add(this.indexes[first - 1], element("i", "", this.list.dataset.earlier));
    this.buttons = listed.map((index) => {
      const skipped = this.player.skipped(index);
      if (skipped > 0) items.push(element("li", "gap", words.shortGap.replace("#", skipped)));
      return add(index, ...this.entry(index));
    });
    if (first + LISTED < this.indexes.length)
      add(this.indexes[first + LISTED], element("i", "", this.list.dataset.later));
    this.list.replaceChildren(...items);
  }

  // What the two games share is said once.
  entry(index) {
    const { film, figures, difference } = this.player;
    const told = film.games.map((game) => {
      const events = game.frames[index]?.events ?? [];
      const shown = events.length > 2 ? [...events.slice(0, 2), "…"] : events;
      return [...shown, ...(game.end === film.moments[index] ? [game.ending] : [])].join(" ");
    });
    const title = film.games.map((game) => game.frames[index]).find(Boolean).title;
    const heading = element("b", "", title);
    if (index === difference) heading.append(" ", element("span", "tag", words.difference));
    if (told.every((text) => text === told[0])) return [heading, element("span", "", told[0])];
    const name = (side) =>
      element("em", figures[side].classList[1], figures[side].querySelector(".name").textContent);
    return [
      heading,
      ...told.flatMap((text, side) => (text ? [element("span", "", name(side), " ", text)] : [])),
    ];
  }
}

if (window.DecompressionStream && CanvasRenderingContext2D.prototype.roundRect) {
  new Player(await loadFilm(byId("film").textContent));
} else {
  byId("player").replaceChildren(words.unsupported);
}
byId("player").setAttribute("aria-busy", false);
