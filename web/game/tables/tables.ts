// The native tool has made these once, as docs/formats.md describes. They are fetched when first needed.
import dailies from "./dailies.json" with { type: "json" };
import stages from "./stages.json" with { type: "json" };

export { dailies, stages };
