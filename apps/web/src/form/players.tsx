// The players of a list that has no question. A tap marks one as absent, or as present again.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ExpandableList, Search, TicketCount } from "../parts";
import { state } from "../state";
import { localize, words } from "../words";
import { setAbsent } from "./edits";
import { type Reading, findPlayers } from "./reading";

const initialCount = 40;

export function Players({ reading }: { reading: Reading }): VNode {
  const w = words();
  const { list, playerCount, note } = reading;
  const [query, setQuery] = useState("");
  const hasSearch = playerCount > initialCount;
  const matches = useMemo(
    () =>
      hasSearch && query.trim()
        ? list.search(query)
        : new Uint32Array(playerCount).map((_, index) => index),
    [list, query],
  );
  const absent = findPlayers(reading, state.form.absent);
  const toggle = (player: number): void => {
    const next = absent.includes(player)
      ? absent.filter((other) => other !== player)
      : [...absent, player];
    setAbsent(next.map((index) => list.getName(index)));
  };
  const renderPlayer = (player: number): VNode => {
    const name = list.getName(player);
    const isPresent = !absent.includes(player);
    return (
      <button type="button" aria-pressed={isPresent} onClick={() => toggle(player)}>
        {isPresent ? <bdi>{name}</bdi> : <s dir="auto">{name}</s>}
        <TicketCount count={reading.ticketCounts[player]} />
      </button>
    );
  };
  return (
    <div id="players" class="stack">
      <h3>
        <span role="status">{w.players(playerCount - absent.length)}</span>{" "}
        <small>{w.tapToTakeOut}</small>
      </h3>
      {note && (
        <p id="list-note" class="note">
          {localize(note)}
        </p>
      )}
      {hasSearch && (
        <Search
          label={w.findName}
          query={query}
          hasNoMatches={matches.length === 0}
          onType={setQuery}
        />
      )}
      <ExpandableList items={matches} first={initialCount} show={renderPlayer} />
    </div>
  );
}
