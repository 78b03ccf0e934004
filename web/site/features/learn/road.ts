// The tiles on the way to 2048, each with the day on which it was first made.
import { html, nothing } from "lit-html";
import { defaultGoal } from "../../../engine/boundary.ts";
import { today } from "../../../store/days.ts";
import type { Milestone } from "../../../store/road.ts";
import { capIcon } from "../../../ui/icons.ts";
import { owner } from "../../../ui/owner.ts";
import { smallTile } from "../../../ui/tiles.ts";
import { shortDate } from "../../shared/days.ts";
import type { Site } from "../../shared/site.ts";
import { icon } from "../../shared/widgets.ts";

const dateOf = (time: string) => shortDate(today(new Date(time)));
const isReached = ({ alone, withCoach }: Milestone) => Boolean(alone ?? withCoach);

function milestoneOf({ page, t }: Site, milestone: Milestone) {
  const { tile, alone, withCoach } = milestone;
  const name = page.voice.nameOf(tile);
  const label = [
    withCoach && t("madeWithCoach", { date: dateOf(withCoach) }),
    alone && t("madeAlone", { date: dateOf(alone) }),
    !isReached(milestone) && t("notYet"),
  ];
  return html`<li class=${isReached(milestone) ? nothing : "ahead"}>
    <div role="img" aria-label="${name}: ${page.translator.list(label.filter(Boolean))}">
      ${isReached(milestone) || owner.tiles?.[tile] ? smallTile(tile) : html`<b>${tile}</b>`}
      ${withCoach ? html`<small>${icon(capIcon)}${dateOf(withCoach)}</small>` : nothing}
      ${alone ? html`<small>${dateOf(alone)}</small>` : nothing}
    </div>
  </li>`;
}

export function roadOf(site: Site, road: Milestone[]) {
  const legend = html`<small class="legend" aria-hidden="true">${icon(capIcon)}${site.t("withCoach")}</small>`;
  return html`<ol class="road" .style="--tiles: ${Math.min(road.length, 6)}" aria-label=${site.t("road", { goal: defaultGoal })}>${road.map((it) => milestoneOf(site, it))}</ol>
    ${road.some(({ withCoach }) => withCoach) ? legend : nothing}`;
}
