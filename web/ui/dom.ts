type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;
export type Child = Node | string | false | undefined;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as () => void);
    else if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/** Builds an element; `on…` attributes are listeners. Strings become text, never markup. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A line drawing on a grid of 24 by 24. */
export function icon(path: string): SVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: path }),
  );
}

// Writing what is already there would still cost a layout, and make a screen reader repeat it.
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setAttribute(element: Element, name: string, value: string | boolean): void {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** Names a button that shows only an icon. */
export function setLabel(button: Element, label: string): void {
  setAttribute(button, "aria-label", label);
  setAttribute(button, "title", label);
}

/** The browser's other threads need about this long to put a frame on the screen. */
const paintingMs = 20;

/** For work that must not hold up the picture that the player is waiting for. */
export const afterPaint = () =>
  new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, paintingMs)));

export type View = Window & typeof globalThis;

/** A game may be moved into a frame or a pop-up, whose window is not the one that runs this script. */
export const viewOf = (node: Node) => (node.ownerDocument?.defaultView ?? window) as View;

/** A sheet only works in the document that it was made for. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Adds a style sheet to the document or shadow tree that `node` is in, once. */
export function adoptStyles(node: Node, css: string): void {
  const [root, view] = [node.getRootNode() as ShadowRoot, viewOf(node)];
  const sheets = sheetsByDocument.get(view.document) ?? new Map<string, CSSStyleSheet>();
  // A constructed sheet is allowed by a policy that forbids inline styles.
  const sheet = sheets.get(css) ?? new view.CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheetsByDocument.set(view.document, sheets.set(css, sheet));
  if (!root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
