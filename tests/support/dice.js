/** Seeded, so that a failure comes back. */
export function dice(seed) {
  let state = (seed * 2654435761) % 2147483647 || 1;
  const roll = (sides) => {
    state = (state * 48271) % 2147483647;
    return state % sides;
  };
  return { roll, pick: (items) => items[roll(items.length)] };
}
