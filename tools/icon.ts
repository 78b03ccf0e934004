// Draws the app's icon: four tiles, inside the circle that a launcher's mask leaves.
import { PNG } from "pngjs";

const tiles = [0xffdac8, 0xff9d6f, 0xff5809, 0xbb3d00];

export function iconPng(side: number): Buffer {
  const png = new PNG({ width: side, height: side });
  const [offset, half, radius] = [0.152 * side, 0.137 * side, 0.04 * side];
  for (let at = 0; at < side * side; at++) {
    const [x, y] = [(at % side) + 0.5 - side / 2, Math.floor(at / side) + 0.5 - side / 2];
    const beyondCore = (along: number) =>
      Math.max(Math.abs(Math.abs(along) - offset) - half + radius, 0);
    const cover = Math.min(Math.max(radius - Math.hypot(beyondCore(x), beyondCore(y)) + 0.5, 0), 1);
    const color = tiles[Number(x > 0) + 2 * Number(y > 0)] as number;
    const channels = [16, 8, 0].map((shift) => 255 + cover * (((color >> shift) & 255) - 255));
    png.data.set([...channels, 255], 4 * at);
  }
  return PNG.sync.write(png, { colorType: 2 });
}
