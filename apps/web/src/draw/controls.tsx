// The bar at the foot of the screen: the latest result, and the buttons that reveal the next.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useFittedFont } from "../fitted-font";
import { useKeys } from "../keys";
import { Confirm } from "../parts";
import { words } from "../words";
import { type DrawViewModel, dispatch } from "./game";
import type { Step } from "./reveal";

const maxAnnouncedNames = 15;

/** As in `민수 → 꽝`, or `1등 → 지영, 하늘`. */
function StepAnnouncement({
  step,
  viewModel: { players, resultByPlayer },
}: {
  step: Step;
  viewModel: DrawViewModel;
}): VNode {
  const w = words();
  if (step.reveal === "all") return <>{w.everyone}</>;
  const names = step.players.slice(0, maxAnnouncedNames).map((player, index) => (
    <span key={player}>
      {index > 0 && ", "}
      <bdi>{players[player]}</bdi>
    </span>
  ));
  return typeof step.reveal === "number" ? (
    <>
      {names} →{" "}
      <b>
        <bdi>{resultByPlayer[step.reveal]}</bdi>
      </b>
    </>
  ) : (
    <>
      <bdi>{step.reveal.result}</bdi> → <b>{names}</b>
      {step.players.length > maxAnnouncedNames &&
        ` ${w.andOthers(step.players.length - maxAnnouncedNames)}`}
    </>
  );
}

/** The last result stays in view while the next path runs. */
function Arrival({ viewModel }: { viewModel: DrawViewModel }): VNode {
  const w = words();
  const { completedSteps, currentStep: last, running, players, hasBoard } = viewModel;
  const target =
    typeof running?.reveal === "object"
      ? running.reveal.result
      : typeof running?.reveal === "number" && players[running.reveal];
  if (!last && !running) return <small>{hasBoard ? w.tapName : w.pressNext}</small>;
  return (
    <>
      {last && (
        <span key={completedSteps.length} class="pop">
          <StepAnnouncement step={last} viewModel={viewModel} />
        </span>
      )}
      {running && (
        <span class="coming">
          {" "}
          <bdi>{target}</bdi> …
        </span>
      )}
    </>
  );
}

interface Props {
  viewModel: DrawViewModel;
  isAdding: boolean;
  onAdded: () => void;
}

export function Controls({ viewModel, isAdding, onAdded }: Props): VNode {
  const w = words();
  const { isDone, isOver, completedSteps, next } = viewModel;
  const [isConfirming, setConfirming] = useState(false);
  const arrival = useRef<HTMLParagraphElement>(null);
  const { currentStep, running } = viewModel;
  const arrivalKey =
    currentStep && [completedSteps.length, currentStep.players[0], !running].join();
  useFittedFont(arrival, arrivalKey, (element) => element.clientHeight + 1);
  const revealNext = (): void => dispatch(viewModel, { type: "next" });
  // A presenter's clicker sends PageDown or an arrow.
  useKeys(
    isAdding || isOver ? {} : { N: revealNext, ArrowRight: revealNext, PageDown: revealNext },
  );

  return (
    <>
      {/* A screen reader speaks each line that is added, however soon the next one comes. */}
      <div id="reveal-log" class="unseen" role="log">
        {completedSteps.map((step, index) => (
          <p key={index}>
            <StepAnnouncement step={step} viewModel={viewModel} />
          </p>
        ))}
      </div>
      {!isOver && (
        <div class="bar">
          <p id="arrival" ref={arrival}>
            {isAdding ? <small>{w.howToAdd}</small> : <Arrival viewModel={viewModel} />}
          </p>
          <div class="row fixed">
            <button
              id={isAdding ? "rungs-done" : "next"}
              class="primary"
              aria-keyshortcuts="N"
              onClick={isAdding ? onAdded : revealNext}
            >
              {isAdding ? w.rungsDone : next === "all" ? w.seeResults : w.next}
              {!isAdding && typeof next === "object" && (
                <>
                  : <bdi>{next.result}</bdi>
                </>
              )}
            </button>
            <button
              id="reveal-all"
              disabled={isAdding || isDone}
              onClick={() => setConfirming(true)}
            >
              {w.revealAll}
            </button>
          </div>
        </div>
      )}
      {isConfirming && (
        <Confirm
          question={w.revealAllQuestion}
          yes={w.revealAll}
          onYes={() => dispatch(viewModel, { type: "confirmAll" })}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}
