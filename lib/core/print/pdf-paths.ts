/** Paths as the operators of a PDF. */
import { cached } from '../cache';
import type { Path } from '../drawing/shapes';
import type { PdfFile, Resource } from './pdf-document';
import { Operators } from './pdf-operators';

const OPERATORS = { M: 'm', L: 'l', C: 'c', Z: 'h' } as const;

/** Nobody sees a point that is off by half of this. */
const FINEST_STEP_MM = 0.06;
const COARSE_STEPS = 100;
export const FINE_STEPS = 1000;

/** Says into how many steps a unit is cut that is `mm` long on paper. A path is written no finer than it prints. */
export const stepsFor = (mm: number): number => (mm / COARSE_STEPS <= FINEST_STEP_MM ? COARSE_STEPS : FINE_STEPS);

export function writePath(out: Operators, path: Path, steps: number): Operators {
  for (const segment of path) {
    for (let index = 1; index < segment.length; index++) out.number(segment[index] as number, steps);
    out.operator(OPERATORS[segment[0]]);
  }
  return out;
}

/** This is the form, or else the operators, that paint one copy of a path. */
export type Stamp = Resource | string;

const LONGEST_REPEATED_PATH = 60;

/** Returns how far from its origin a path reaches. Its form has to hold that, and the pen. */
const reachOf = cached((path: Path): number => {
  let reach = 0;
  for (const segment of path)
    for (let index = 1; index < segment.length; index++) reach = Math.max(reach, Math.abs(segment[index] as number));
  return reach;
});

/** The paths that are painted at many points. A long one is stored once for the document, as a form. */
export class PdfStamps {
  private readonly forms = new Map<string, Resource>();
  /** Most copies are the very same path, which then need not be written again to be recognized. */
  private readonly knownStampsOf = cached((_: Path) => new Map<string, Stamp>());

  constructor(private readonly pdf: PdfFile) {}

  /** `ending` fills the path, or strokes it with a pen this wide. */
  get(path: Path, ending: string, pen: number): Stamp {
    const reach = Math.ceil(reachOf(path) + pen);
    const [known, key] = [this.knownStampsOf(path), `${ending} ${reach}`];
    const stamp = known.get(key) ?? this.stampOf(writePath(new Operators(), path, FINE_STEPS).text(ending), reach);
    known.set(key, stamp);
    return stamp;
  }

  private stampOf(out: Operators, reach: number): Stamp {
    const operators = String(out);
    if (operators.length <= LONGEST_REPEATED_PATH) return operators;
    const key = `${reach} ${operators}`;
    const box = { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach };
    const form = this.forms.get(key) ?? this.pdf.storeForm(box, { bytes: out.bytes, resources: [] });
    this.forms.set(key, form);
    return form;
  }
}
