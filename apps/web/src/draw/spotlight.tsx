// The middle of the screen: a winner in large type. Without a ladder, it shows every step.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Confetti } from "../confetti";
import { useFittedFont } from "../fitted-font";
import { isTopPrize } from "../summary";
import { words } from "../words";
import type { DrawViewModel } from "./game";
import type { Step } from "./reveal";

const maxNames = 30;

/** A heading, and the names under it. Without names, they are still to come. */
interface Content {
  heading: string;
  names?: string[];
  isWin?: boolean;
}

function describeStep({ players, resultByPlayer, summary }: DrawViewModel, step: Step): Content {
  const result = resultByPlayer[step.players[0] ?? 0] ?? "";
  return {
    heading: result,
    names: step.players.map((player) => players[player] ?? ""),
    isWin: summary.prizes.has(result),
  };
}

function selectContent(viewModel: DrawViewModel): Content | undefined {
  const { running, currentStep, next, players, hasBoard } = viewModel;
  if (currentStep && !running) {
    const content = currentStep.reveal === "all" ? undefined : describeStep(viewModel, currentStep);
    return content?.isWin || !hasBoard ? content : undefined;
  }
  const upcoming = running?.reveal ?? next;
  if (hasBoard || upcoming === "all") return undefined;
  return { heading: typeof upcoming === "number" ? (players[upcoming] ?? "") : upcoming.result };
}

/** It is hidden from screen readers, because the log speaks each step. */
export function Spotlight({ viewModel }: { viewModel: DrawViewModel }): VNode | null {
  const panel = useRef<HTMLDivElement>(null);
  const content = selectContent(viewModel);
  const key = JSON.stringify(
    content && { ...content, names: content.names?.slice(0, maxNames) },
  ) as string | undefined;
  useFittedFont(panel, key, (element) => 0.94 * (element.parentElement?.clientHeight ?? 0));
  if (!content) return null;
  const { heading, names, isWin } = content;
  const winClass = isTopPrize(viewModel.summary, heading) ? "won top" : "won";
  return (
    <div id="spotlight" key={key} aria-hidden="true">
      <div ref={panel} class={`panel pop ${isWin ? winClass : ""}`}>
        <p class="result">
          <bdi>{heading}</bdi>
        </p>
        {names ? (
          <ul class="names">
            {names.slice(0, maxNames).map((name) => (
              <li key={name}>
                <bdi>{name}</bdi>
              </li>
            ))}
            {names.length > maxNames && <li>{words().andOthers(names.length - maxNames)}</li>}
          </ul>
        ) : (
          <p class={viewModel.running ? "unknown drumroll" : "unknown"}>?</p>
        )}
      </div>
      {isWin && <Confetti />}
    </div>
  );
}
