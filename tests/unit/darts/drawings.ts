/** Ways to write small SVG drawings, and to make boards of them. */
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { unwrap } from '../../../lib/core/file/problem';
import { polar } from '../../../lib/core/geometry/plane';
import { areaAt } from '../../../lib/darts/board/faces';
import { boardFromSvg } from '../../../lib/darts/import/svg';
import { readProjectFile } from '../support';

await initWasm(readProjectFile('node_modules/@resvg/resvg-wasm/index_bg.wasm'));

const fontNamed = (name) => readProjectFile(`public/fonts/${name}.ttf`);
const normalizer = { Resvg, font: fontNamed('NotoSans-Regular') };

/** One unit is a millimeter, and the origin is the page's middle. */
export const ON_PAPER = 'width="200mm" height="200mm" viewBox="-100 -100 200 200"';

/** It is larger than what lies on it, so a board has the same coordinates as its drawing. */
export const GROUND = '<rect x="-90" y="-90" width="180" height="180" fill="tan"/>';

export const svg = (content, page = ON_PAPER) =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${page}>${content}</svg>`;

export const importFile = (content) => boardFromSvg(content, 'Test', normalizer);
export const importDrawing = (content, page) => importFile(svg(content, page));
export const onGround = (content) => unwrap(importDrawing(GROUND + content));

export const notesOf = ({ warnings }) => warnings.map(({ message }) => message).join(' ');

export const drawnAt = (board, point) => board.areas[areaAt(board, point)?.area];

/** The drawing with its text turned into outlines, as design programs save it. */
export const withOutlinedText = (content, font) =>
  new Resvg(svg(content, 'viewBox="-100 -100 200 200"'), { font: { fontBuffers: [fontNamed(font)] } }).toString();

export function wedge(radius, fromDeg, toDeg, fill) {
  const [from, to] = [polar(radius, fromDeg), polar(radius, toDeg)];
  return `<path d="M0 0L${from.x} ${from.y}A${radius} ${radius} 0 0 1 ${to.x} ${to.y}Z" fill="${fill}"/>`;
}
