// The "Find my name" field, and its matches.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ExpandableList, Search, TicketCount } from "../parts";
import { words } from "../words";
import type { DrawViewModel } from "./game";

export function Finder({
  viewModel: { lobby, players, resultByPlayer, sampling },
  onName,
}: {
  viewModel: DrawViewModel;
  onName?: (player: number) => void;
}): VNode {
  const w = words();
  const [query, setQuery] = useState("");
  const matches = useMemo(() => (query.trim() ? lobby.search(query) : undefined), [lobby, query]);
  // The focus leaves the field, so that every key of a presenter's clicker works again.
  const chooseFirst = (): void => {
    const first = document.querySelector<HTMLElement>("#finder .chips button");
    first?.focus();
    first?.click();
  };
  return (
    <div id="finder" class="stack">
      <Search
        label={w.find}
        query={query}
        hasNoMatches={matches?.length === 0}
        onType={setQuery}
        onEnter={chooseFirst}
      />
      {matches && (
        <ExpandableList
          key={query}
          items={matches}
          first={12}
          show={(player) => (
            <button type="button" disabled={!onName} onClick={() => onName?.(player)}>
              <bdi>{players[player]}</bdi>
              <TicketCount count={sampling.ticketCounts[player]} />
              {!onName && <small> {w.positionInList(player + 1)}</small>}
              {resultByPlayer[player] && (
                <>
                  {" "}
                  →{" "}
                  <b>
                    <bdi>{resultByPlayer[player]}</bdi>
                  </b>
                </>
              )}
            </button>
          )}
        />
      )}
    </div>
  );
}
