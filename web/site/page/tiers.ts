/**
 * How much of the site is kept for offline use depends on how much has been used: 0 is the game, 1
 * adds the coach, and 2 its large networks for 4×4.
 */
export function tierOf(address: string): number {
  const name = address.slice(address.lastIndexOf("/") + 1);
  return /^network-(?!3x3)/.test(name) ? 2 : /^(coach|network)-/.test(name) ? 1 : 0;
}
