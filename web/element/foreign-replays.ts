// The reader of other apps' replays. It is fetched when the first of them is opened.
import loadReader from "asset:reader.wasm";
import { readForeign } from "../engine/foreign.ts";

export const recordOf = (replay: string | Blob) => readForeign(replay, loadReader);
