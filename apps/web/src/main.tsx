// The frame of the page, and its start.
import { type VNode, render } from "preact";
import { syncHistory } from "./address";
import { AnnouncementScreen } from "./announcement";
import { CrossingScreen } from "./bridge/crossing";
import { withLatestProgress } from "./bridge/moves";
import { BridgeSetup } from "./bridge/setup";
import { DrawScreen } from "./draw/screen";
import { keepFocus } from "./focus";
import { FormScreen } from "./form/screen";
import { loadLibrary } from "./library";
import { subscribe, state, update } from "./state";
import { syncStorage } from "./storage";
import { guardPresses } from "./taps";
import { localize, words } from "./words";

function Screen(): VNode {
  const { game, ladderScreen, crossing, announcement, draw } = state;
  if (game === "bridge")
    return crossing ? (
      <CrossingScreen key={crossing.fields.seed} crossing={withLatestProgress(crossing)} />
    ) : (
      <BridgeSetup />
    );
  if (ladderScreen === "announcement" && announcement)
    return <AnnouncementScreen key={announcement.fields} announcement={announcement} />;
  if (ladderScreen === "draw" && draw)
    return <DrawScreen key={draw.id ?? draw.fields ?? draw.record} draw={draw} />;
  return <FormScreen />;
}

function Page(): VNode {
  const w = words();
  const { linkError } = state;
  const other = state.language === "ko" ? "en" : "ko";
  return (
    <>
      <header>
        <p class="brand">
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M4 1v14M12 1v14M4 5h8M4 11h8" />
          </svg>
          dari
        </p>
        <nav>
          {(["ladder", "bridge"] as const).map((game) => (
            <button
              key={game}
              id={`to-${game}`}
              data-quick
              aria-current={state.game === game ? "page" : undefined}
              onClick={() => state.game !== game && update({ game }, true)}
            >
              {w[game]}
            </button>
          ))}
        </nav>
        <button
          id="language"
          class="quiet"
          lang={other}
          data-quick
          onClick={() => update({ language: other })}
        >
          {other === "ko" ? "한국어" : "English"}
        </button>
      </header>
      <main>
        {linkError && (
          <p id="link-error" class="error screen" role="alert">
            {linkError === "damaged" ? w.damagedLink : `${w.rejectedLink}\n${localize(linkError)}`}
          </p>
        )}
        <Screen />
      </main>
    </>
  );
}

const root = document.getElementById("page") as HTMLElement;

function renderPage(): void {
  const { documentElement } = document;
  // Setting it makes the browser recompute every element's style, even if it is the same.
  if (documentElement.lang !== state.language) documentElement.lang = state.language;
  render(<Page />, root);
}

async function start(): Promise<void> {
  syncStorage();
  await loadLibrary();
  await syncHistory();
  guardPresses();
  keepFocus();
  subscribe(renderPage);
  // An absence may have expired while the tab was hidden.
  for (const event of ["visibilitychange", "focus"]) addEventListener(event, () => update({}));
  renderPage();
}

start().catch(() => (root.textContent = words().tooOld));
