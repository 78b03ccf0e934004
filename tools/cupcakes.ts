// Draws the pictures of the branded example: a cupcake for each tile, taller as the tiles grow.
const cherry = `<path d="M50 17q1-7 7-9" fill="none" stroke="#3d6b2a" stroke-width="2"/><circle cx="50" cy="20" r="6" fill="#d3203f"/>`;
const leaf = `<path d="M50 27q-2-15 13-17 2 14-13 17" fill="#2e8b4f"/>`;
const berries = `<g fill="#2f2d7a"><circle cx="45" cy="23" r="5"/><circle cx="55" cy="23" r="5"/><circle cx="50" cy="15" r="5"/></g>`;
const slice = `<path d="M42 40a11 11 0 0 1 21-6z" fill="#fff7c2" stroke="#e0a800" stroke-width="2.5"/>`;
const star = `<path d="m50 5 3.6 7.6 8.2 1-6 5.7 1.5 8.2-7.3-4-7.3 4 1.5-8.2-6-5.7 8.2-1z" fill="#fff"/>`;

const recipes: [frosting: string, paper: string, layers: number, topping: string][] = [
  ["#f7e3bd", "#c99a6b", 1, ""],
  ["#ffd93b", "#d99a1c", 2, slice],
  ["#ff7fa5", "#b83b63", 3, cherry],
  ["#7fd6a6", "#2e8b63", 3, leaf],
  ["#8b8ff0", "#4b4fb0", 3, berries],
  ["#6b3a22", "#a8235a", 3, star],
];

function cupcake([frosting, paper, layers, topping]: (typeof recipes)[number]): string {
  const swirls = Array.from({ length: layers }, (_, layer) => {
    const width = 62 - 17 * layer;
    return `<rect x="${50 - width / 2}" y="${46 - 11 * layer}" width="${width}" height="17" rx="8.5"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="100" height="100">
<path d="M24 60h52l-7 27q-1 3-4 3H35q-3 0-4-3z" fill="${paper}"/>
<path d="m37 62 3 27m10-27v27m13-27-3 27" stroke="#fff" stroke-opacity=".35" stroke-width="3"/>
<g fill="${frosting}" stroke="#000" stroke-opacity=".14" stroke-width="1.5">${swirls.join("")}</g>
${topping}</svg>\n`;
}

export const cupcakes = recipes.map(
  (recipe, n) => [`cupcake-${2 << n}.svg`, cupcake(recipe)] as const,
);
