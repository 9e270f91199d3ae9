// A short burst of confetti over the whole window. celebration.css moves it.
import type { VNode } from "preact";

const pieceCount = 36;
const goldenRatio = 0.618; // Its multiples spread evenly, without a visible pattern.

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: pieceCount }, (_, index) => (
        <i
          key={index}
          style={`--x: ${index / pieceCount}; --phase: ${(index * goldenRatio) % 1}`}
        />
      ))}
    </div>
  );
}
