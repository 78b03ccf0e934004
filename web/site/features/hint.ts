import { showValues, withCoach } from "../page/coaching.ts";
import type { Site } from "../page/site.ts";

export async function hint(site: Site): Promise<void> {
  if (site.element.state?.over) return;
  const answer = await withCoach(site, "hint", site.element.hint());
  if (answer?.direction) showValues(site, answer);
}
