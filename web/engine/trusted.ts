// Under Trusted Types a worker's address must come from a policy.

interface Policy {
  createScriptURL(url: string): string;
}

declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy };

let policy: Policy | undefined;

/** Only for the game's own scripts. */
export function trustedUrl(url: string): string {
  try {
    policy ??= trustedTypes.createPolicy("game-2048", { createScriptURL: String });
    return policy.createScriptURL(url);
  } catch {
    return url; // The browser has no Trusted Types, or the page does not allow this policy.
  }
}
