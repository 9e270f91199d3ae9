/** Returns a seeded function whose result is an integer below its `bound`. */
export function createRandom(seed = 1) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}
