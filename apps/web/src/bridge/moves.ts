// Progress on a bridge. The device keeps it too, so that a link opened again goes on from there.
import { type BridgeState, type Fields, library } from "../library";
import { type Crossing, type Progress, state, update } from "../state";

const maxStoredGames = 20;

const getKey = ({ bridge = "", seed = "" }: Fields): string => `${bridge} ${seed}`;

/** The device's copy comes first, as another tab may have gone further. */
export const withLatestProgress = (crossing: Crossing): Crossing => ({
  ...crossing,
  progress:
    state.bridges.find(([key]) => key === getKey(crossing.fields))?.[1] ?? crossing.progress,
});

export interface UnfinishedGame {
  crossing: Crossing;
  bridge: BridgeState;
}

/** Returns the games that were begun and have not ended: the furthest, and then the latest first. */
export function listUnfinishedGames(): UnfinishedGame[] {
  const games = state.bridges.flatMap(([key, progress]) => {
    const space = key.indexOf(" ");
    const fields = {
      bridge: key.slice(0, space),
      seed: key.slice(space + 1),
      beat: progress.against?.toString(),
    };
    const bridge =
      progress.moves && !progress.gaveUp && library.cross(fields, progress.moves).value;
    return bridge && !bridge.crossed ? [{ crossing: { fields, progress }, bridge }] : [];
  });
  const maxKnown = Math.max(...games.map(({ bridge }) => bridge.known.length));
  const furthest = games.findIndex(({ bridge }) => bridge.known.length === maxKnown);
  return [...games.splice(furthest, 1), ...games];
}

/** If there are too many games, it forgets the oldest, but never the furthest. */
export function setProgress(crossing: Crossing, progress: Progress): void {
  const key = getKey(crossing.fields);
  const others = state.bridges.filter(([other]) => other !== key);
  if (others.length >= maxStoredGames) {
    const furthestKey = getKey(listUnfinishedGames()[0]?.crossing.fields ?? {});
    others.splice(
      others.findLastIndex(([other]) => other !== furthestKey),
      1,
    );
  }
  update({ crossing: { ...crossing, progress }, bridges: [[key, progress], ...others] });
}
