import { html, icon } from "./dom.ts";

export const iconButton = (picture: string, label: string, onclick: () => void) =>
  html("button", { class: "tool", "aria-label": label, title: label, onclick }, icon(picture));

/** A row of a list that does something. */
export const item = (label: string, onclick: () => void) =>
  html("button", { class: "item", onclick }, label);

export const group = (...rows: (Node | false)[]) => html("div", { class: "group" }, ...rows);

export function select<T>(
  name: string,
  values: readonly T[],
  current: T,
  nameOf: (value: T) => string,
  choose: (value: T) => void,
): HTMLSelectElement {
  const options = values.map((value) =>
    html("option", { selected: value === current }, nameOf(value)),
  );
  const onchange = () => {
    list.focus(); // which Safari leaves out, and a sheet needs to find its place again
    choose(values[list.selectedIndex] as T);
  };
  const list = html("select", { name, onchange }, ...options);
  return list;
}

/** A row of a list with a control and its label. */
export function field(label: string, control: HTMLElement): HTMLElement {
  control.id = `field-${control.getAttribute("name")}`;
  return html("div", { class: "item" }, html("label", { for: control.id }, label), control);
}

export function figures(pairs: [label: string, value: string | number][]): HTMLElement {
  const boxes = pairs.map(([label, value]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, String(value))),
  );
  return html("dl", { class: "figures" }, ...boxes);
}

/** A row that asks for a file. The hidden field beside it must be in the page too, for Safari. */
export function filePicker(take: (file: File) => void) {
  const onchange = () => {
    const [file] = field.files ?? [];
    if (file) take(file);
    field.value = ""; // so that the same file can be chosen again
  };
  const field = html("input", { type: "file", hidden: true, onchange });
  return { row: (label: string) => item(label, () => field.click()), field };
}
