// What tools/bundle.ts makes of imports that are not TypeScript.

declare module "*.css" {
  const css: string;
  export default css;
}

/** A built file: fetched from beside the script, or unpacked from inside it. */
declare module "asset:*" {
  const load: (options?: RequestInit) => Promise<Response>;
  export default load;
  export const bytes: number;
}

/** Emscripten's glue code. */
declare module "glue:*" {
  const create: <Options extends object>(options: Options) => Promise<unknown>;
  export default create;
}
