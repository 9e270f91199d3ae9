// Everyone's results, with the buttons that share them.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Confetti } from "../confetti";
import type { Game } from "../library";
import { prefersReducedMotion } from "../parts";
import { save, shareImage, shareText } from "../share";
import type { Draw } from "../state";
import { type Line, buildLines, decodeGroups } from "../summary";
import { words } from "../words";
import { renderCard } from "./card";
import { GroupCards } from "./cards";
import type { DrawViewModel } from "./game";
import { SaveRecord, ShareDraw, formatMessage } from "./sharing";

function scrollToResults(): void {
  const heading = document.getElementById("results-title");
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView({ behavior: prefersReducedMotion() ? "instant" : "smooth" });
}

export function Results({
  viewModel,
  game,
  draw,
}: {
  viewModel: DrawViewModel;
  game: Game;
  draw: Draw;
}): VNode {
  const w = words();
  const { summary, isOver } = viewModel;
  const groups = useMemo(() => decodeGroups(summary, game.getGroupedPlayers()), [game]);
  useLayoutEffect(() => {
    if (isOver) scrollToResults();
  }, [isOver]);
  const getLines = (): Line[] => buildLines(summary, groups);
  return (
    <section id="results" class="stack">
      <h2 id="results-title" tabIndex={-1}>
        {w.results}
      </h2>
      <div class="row actions">
        <button
          id="share-text"
          onClick={() => void shareText(formatMessage(viewModel.players.length, getLines()))}
        >
          {w.shareText}
        </button>
        <button
          id="share-png"
          onClick={() => void renderCard(viewModel, game, getLines()).then(shareImage)}
        >
          {w.sharePng}
        </button>
        <ShareDraw draw={draw} game={game} />
      </div>
      <GroupCards groups={groups} summary={summary} heightShare={0.78} />
      {isOver && summary.kind === "prizes" && <Confetti />}
      <div class="row actions">
        <button
          id="save-csv"
          class="quiet"
          onClick={() => save(new File([game.csv()], "dari.csv", { type: "text/csv" }))}
        >
          {w.saveCsv}
        </button>
        <SaveRecord id="save-record" game={game} />
      </div>
    </section>
  );
}
