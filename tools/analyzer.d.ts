// The analyzer's own declarations leave out the two exports that it has.
import "@custom-elements-manifest/analyzer";

declare module "@custom-elements-manifest/analyzer" {
  export function create(options: { modules: unknown[] }): object;
  const typescript: {
    ScriptTarget: { Latest: number };
    ScriptKind: { TS: number };
    createSourceFile(
      name: string,
      text: string,
      target: number,
      parents: boolean,
      kind: number,
    ): unknown;
  };

  export { typescript as ts };
}
