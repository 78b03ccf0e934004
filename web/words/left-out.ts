/** The languages that a single file does without. tools/bundle.ts fills this in. */
export const leftOut: string[] = [];
