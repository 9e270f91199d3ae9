// The result card: a picture that can be read on a phone, however many played.
import type { Game } from "../library";
import { type Line, isEmphasized, isTopPrize } from "../summary";
import { localize, words } from "../words";
import type { DrawViewModel } from "./game";
import { Grid, decodeRungs } from "./paths";
import { isolateBidi, formatPlayers } from "./sharing";

const width = 1080;
/** iOS leaves a larger canvas empty. A taller picture is scaled down. */
const maxCanvasHeight = 8192;
const margin = 72;
const contentWidth = width - 2 * margin;
const [textColour, mutedColour, accent, rail] = ["#1d1c24", "#5b5a66", "#4f46e5", "#c9c7d1"];
const pathColours = [
  "#4f46e5",
  "#c2410c",
  "#0f766e",
  "#be185d",
  "#0369a1",
  "#4d7c0f",
  "#9333ea",
  "#a16207",
];

/** Writes text from the top down. The card is painted twice, the first time only to measure it. */
class CardPainter {
  y = margin;

  constructor(readonly context: CanvasRenderingContext2D) {
    context.textBaseline = "top";
    context.lineJoin = "round";
  }

  setFont(size: number, colour: string, weight = 700): void {
    this.context.font = `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;
    this.context.fillStyle = colour;
  }

  measureWidth = (text: string): number => this.context.measureText(text).width;

  /** Splits a piece that is longer than a line into words, and such a word into characters. */
  splitToFit(piece: string): string[] {
    const split = (text: string, boundary: RegExp): string[] =>
      this.measureWidth(text.trimEnd()) > contentWidth ? text.split(boundary) : [text];
    return split(piece, /(?<= )/).flatMap((word) => split(word, /(?=[^\p{M}\u200d])(?<!\u200d)/u));
  }

  /** Wraps between the pieces, and inside one only if it is longer than a line. */
  write(pieces: string[], size: number): void {
    const lines = [""];
    for (const piece of pieces.flatMap((item) => this.splitToFit(item))) {
      const last = lines.pop() ?? "";
      lines.push(
        ...(last && this.measureWidth((last + piece).trimEnd()) > contentWidth
          ? [last, piece]
          : [last + piece]),
      );
    }
    for (const line of lines) {
      this.context.fillText(line, margin, this.y);
      this.y += size * 1.35;
    }
  }

  stroke(data: string, colour: string, thickness: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = thickness;
    this.context.stroke(new Path2D(data));
  }
}

function paintLadder(
  painter: CardPainter,
  { players, levels, added, resultByPlayer, resultByRail, summary }: DrawViewModel,
  game: Game,
): void {
  const grid = new Grid(players.length, levels, contentWidth, 360);
  const { context } = painter;
  painter.setFont(28, textColour);
  const widest = Math.max(...[...players, ...resultByRail].map(painter.measureWidth));
  // A ladder this crowded could not be read, so the card does without it.
  if (widest > contentWidth / grid.rails - 8 || levels.length > 36) return;
  context.save();
  context.translate(margin, painter.y + 64);
  context.textAlign = "center";
  players.forEach((name, index) => context.fillText(name, grid.x(index), -44));
  resultByRail.forEach((result, index) =>
    context.fillText(result, grid.x(index), grid.height + 16),
  );
  painter.stroke(grid.railLines() + grid.rungLines(decodeRungs(game.rungs())), rail, 5);
  resultByPlayer.forEach((result, player) => {
    if (isEmphasized(summary, result))
      painter.stroke(
        grid.pathLine(game.getPath(player)),
        pathColours[player % pathColours.length] ?? accent,
        7,
      );
  });
  context.setLineDash([10, 8]);
  painter.stroke(grid.rungLines(added), textColour, 7);
  context.restore();
  painter.y += grid.height + 150;
}

/** Each result as a heading, with its players in large type under it. */
function paintBlocks(painter: CardPainter, lines: Line[], { summary }: DrawViewModel): void {
  const named = lines.reduce((sum, { players }) => sum + players.length, 0);
  const baseSize = named <= 3 ? 104 : named <= 16 && lines.length <= 5 ? 68 : 46;
  for (const line of lines) {
    const pieces = formatPlayers(line);
    const maxSize =
      isTopPrize(summary, line.result) && line.players.length <= 3 ? baseSize * 1.3 : baseSize;
    painter.setFont(maxSize, textColour);
    const longestWord = Math.max(...pieces.join("").split(" ").map(painter.measureWidth));
    const size = Math.max(
      Math.min(maxSize, Math.floor((maxSize * contentWidth) / longestWord) - 1),
      36,
    );
    painter.setFont(44, accent);
    painter.write([isolateBidi(line.result)], 44);
    painter.setFont(size, textColour);
    painter.write(pieces, size);
    painter.y += 30;
  }
}

/** Many results, each with its players beside it. Short ones are laid out in two columns. */
function paintRows(painter: CardPainter, lines: Line[]): void {
  const size = 36;
  const pieces = lines.map((line) => [`${isolateBidi(line.result)}: `, ...formatPlayers(line)]);
  painter.setFont(size, textColour);
  if (pieces.some((item) => painter.measureWidth(item.join("")) > contentWidth / 2 - 16)) {
    for (const item of pieces) painter.write(item, size);
    return;
  }
  const rows = Math.ceil(lines.length / 2);
  pieces.forEach((item, index) =>
    painter.context.fillText(
      item.join(""),
      margin + (index < rows ? 0 : contentWidth / 2),
      painter.y + (index % rows) * 50,
    ),
  );
  painter.y += rows * 50;
}

function paint(painter: CardPainter, viewModel: DrawViewModel, game: Game, lines: Line[]): void {
  const w = words();
  painter.setFont(40, mutedColour);
  painter.write([w.resultsOf(viewModel.players.length)], 40);
  painter.y += 28;
  const named = lines.filter(({ players }) => players.length > 0);
  if (named.length <= 8 && ["prizes", "teams"].includes(viewModel.summary.kind))
    paintBlocks(painter, named, viewModel);
  else paintRows(painter, named);
  painter.setFont(40, mutedColour);
  for (const line of lines.slice(named.length))
    painter.write([`${isolateBidi(line.result)}: `, ...formatPlayers(line)], 40);
  painter.y += 24;
  if (viewModel.hasBoard) paintLadder(painter, viewModel, game);
  painter.setFont(28, mutedColour, 400);
  const added = viewModel.added.length > 0 ? [w.rungsAdded(viewModel.added.length)] : [];
  for (const line of [...(viewModel.seed ? localize(viewModel.seed).split("\n") : []), ...added])
    painter.write([line.length > 200 ? `${line.slice(0, 200)}…` : line], 28);
}

export async function renderCard(
  viewModel: DrawViewModel,
  game: Game,
  lines: Line[],
): Promise<File> {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const draft = new CardPainter(context);
  paint(draft, viewModel, game, lines);
  const height = draft.y + margin - 16;
  const scale = Math.min(maxCanvasHeight / height, 1);
  [canvas.width, canvas.height] = [width * scale, height * scale];
  context.scale(scale, scale);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.fillStyle = accent;
  context.fillRect(0, 0, width, 18);
  paint(new CardPainter(context), viewModel, game, lines);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new File([png ?? ""], "dari.png", { type: "image/png" });
}
