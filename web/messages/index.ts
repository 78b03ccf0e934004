import { en } from "./en.ts";

export type Messages = typeof en;

export function messagesFor(_language: string): Messages {
  return en;
}
