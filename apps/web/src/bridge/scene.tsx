// The bridge as a picture: two banks, the tiles, and the figure. The tiles are the controls.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BridgeState } from "../library";
import { prefersReducedMotion } from "../parts";
import { words } from "../words";

export type Side = "U" | "D";

interface Props {
  bridge: BridgeState;
  onStep: (side: Side) => void;
}

function Tile({ bridge, onStep, step, side }: Props & { step: number; side: Side }): VNode {
  const w = words();
  const safe = bridge.known[step];
  const outcome = safe && (safe === side ? "holds" : "breaks");
  const isBreaking = outcome === "breaks" && bridge.fallen && step === bridge.steps - 1;
  const isNext = !bridge.fallen && step === bridge.steps;
  return (
    <button
      class={`tile ${outcome ?? ""} ${isBreaking ? "breaking" : ""}`}
      style={`grid-area: ${side === "U" ? 1 : 2} / ${step + 2}`}
      data-risky
      data-side={side}
      disabled={!isNext}
      aria-label={w.tile(step + 1, side === "U") + (outcome ? `: ${w[outcome]}` : "")}
      onClick={() => onStep(side)}
    >
      {isNext && (side === "U" ? "↑" : "↓")}
    </button>
  );
}

export function Scene({ bridge, onStep }: Props): VNode {
  const { length, steps, known, fallen, crossed, attempts } = bridge;
  const river = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = river.current as HTMLElement;
    const centre = (behavior: ScrollBehavior): void => {
      const tile = view.querySelector(".tile:enabled, .breaking") ?? view.querySelector(".goal");
      view.scrollTo({
        left: (tile as HTMLElement).offsetLeft - view.clientWidth / 2,
        behavior,
      });
    };
    if (steps > 0) view.scrollIntoView({ block: "nearest" });
    centre(prefersReducedMotion() ? "instant" : "smooth");
    const onResize = (): void => centre("instant");
    addEventListener("resize", onResize);
    return () => removeEventListener("resize", onResize);
  }, [steps, attempts]);

  // Column 0 is the near bank. The figure is on the tile that held, or over the one that broke.
  const column = crossed ? length + 1 : steps;
  const isUp = (known[steps - 1] === "U") !== fallen;
  const lane = steps === 0 || crossed ? 0.5 : isUp ? 0 : 1;
  return (
    <div id="river" ref={river} role="group" tabIndex={0} aria-label={words().bridge}>
      <div class="span" style={`--steps: ${length}`}>
        <div class="bank" />
        {Array.from({ length }, (_, step) =>
          (["U", "D"] as const).map((side) => (
            <Tile key={`${step}${side}`} bridge={bridge} onStep={onStep} step={step} side={side} />
          )),
        )}
        <div class={`bank goal ${crossed ? "arrived" : ""}`}>
          <svg viewBox="0 0 24 40" aria-hidden="true">
            <path class="pole" d="M5 39V2" />
            <path class="flag" d="M6 3l17 7-17 7z" />
          </svg>
        </div>
        <div key={attempts} id="walker" style={`--column: ${column}; --lane: ${lane}`}>
          <svg
            key={steps}
            class={fallen ? "falling" : crossed ? "cheering" : "hopping"}
            viewBox="0 0 32 48"
            aria-hidden="true"
          >
            <path
              class="limbs"
              d={
                fallen || crossed
                  ? "M11 23L4 12M21 23l7-11M13 33l-3 13M19 33l3 13"
                  : "M11 22L6 31M21 22l5 9M13 33l-2 13M19 33l2 13"
              }
            />
            <rect class="body" x="9" y="17" width="14" height="19" rx="6" />
            <circle class="head" cx="16" cy="9.5" r="7.5" />
            <path class="eyes" d="M16.5 9v1M20.5 9v1" />
          </svg>
        </div>
      </div>
    </div>
  );
}
