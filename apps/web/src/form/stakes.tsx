// What is at stake: prizes, teams or an order.
import type { VNode } from "preact";
import { Choice } from "../parts";
import { state } from "../state";
import { words } from "../words";
import { changeStakes } from "./edits";
import { Stepper, TextField } from "./fields";
import { countTeams, readTeamsValue } from "./plan";
import { Prizes } from "./prizes";

const maxNamedTeams = 30;

function Teams({ playerCount }: { playerCount: number }): VNode {
  const w = words();
  const { stakes } = state;
  const { teamsBy, teamsValue, teamNames } = stakes;
  const renameTeam = (index: number, name: string): void =>
    changeStakes({ teamNames: Object.assign([...teamNames], { [index]: name }) });
  return (
    <>
      <div class="pair">
        <Choice
          name="teams-by"
          legend={w.kinds.teams}
          labels={w.teamsBy}
          value={teamsBy}
          onChange={(value) => changeStakes({ teamsBy: value })}
        />
        <Stepper
          id="teams"
          label={w.teamsBy[teamsBy]}
          value={teamsValue}
          count={readTeamsValue(stakes)}
          min={teamsBy === "number" ? 2 : 1}
          onChange={(value) => changeStakes({ teamsValue: value })}
        />
      </div>
      <details id="team-names">
        <summary>{w.nameTeams}</summary>
        <div class="team-names">
          {Array.from(
            { length: Math.min(countTeams(stakes, playerCount), maxNamedTeams) },
            (_, index) => (
              <TextField
                key={index}
                id={`team-name-${index}`}
                class="team-name"
                aria-label={w.team(index + 1)}
                placeholder={w.team(index + 1)}
                value={teamNames[index] ?? ""}
                onChange={(name) => renameTeam(index, name)}
              />
            ),
          )}
        </div>
      </details>
    </>
  );
}

export function StakesFields({ playerCount }: { playerCount: number }): VNode {
  const w = words();
  const { kind } = state.stakes;
  return (
    <>
      <h2>{w.stakes}</h2>
      <Choice
        name="by"
        legend={w.stakes}
        labels={w.kinds}
        value={kind}
        onChange={(value) => changeStakes({ kind: value })}
      />
      {kind === "prizes" && <Prizes />}
      {kind === "teams" && <Teams playerCount={playerCount} />}
      {kind === "order" && <p class="note">{w.orderNote}</p>}
    </>
  );
}
