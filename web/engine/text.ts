export type Values = Record<string, string | number>;

/** Puts each value in the place of its {name}. */
export const fill = (template: string, values: Values = {}) =>
  template.replace(/\{(\w+)\}/g, (whole, name) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );

/** A limit as people read it: 1,000,000. */
export const grouped = (limit: number) => String(limit).replace(/\B(?=(...)+$)/g, ",");
