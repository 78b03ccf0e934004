import { en } from "./en.ts";
import { zh } from "./zh.ts";

export type Messages = typeof en;

export function messagesFor(language: string): Messages {
  return /^\s*zh\b/i.test(language) ? zh : en;
}
