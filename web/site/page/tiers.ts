/**
 * How much of the site is kept for offline use depends on how much has been used. Tier 0 is the
 * game, with the coach that its puzzles need. These add the networks for 3×3, for ordinary 4×4
 * boards, and for experts.
 */
export const tiers = [
  { files: /^network-3x3-/, flag: "usedCoach" },
  { files: /^network-corner-/, flag: "usedCorner" },
  { files: /^network-/, flag: "usedNetworks" },
] as const;

export function tierOf(address: string): number {
  const name = address.slice(address.lastIndexOf("/") + 1);
  return tiers.findIndex(({ files }) => files.test(name)) + 1;
}
