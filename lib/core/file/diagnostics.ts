import { quote } from '../words';

export type FieldPath = readonly (string | number)[];

export interface Diagnostic {
  readonly at: FieldPath;
  readonly message: string;
}

/** Fields of a file that Hexlinks does not know. They are kept, and written back. */
export type Extras = Readonly<Record<string, unknown>>;

/** A migration keeps under this name whatever today's format has no place for. It has warned of that already. */
export const SET_ASIDE = 'setAside';

/** Collects the errors and warnings of a reader. */
export class Diagnostics {
  readonly errors: Diagnostic[] = [];
  readonly warnings: Diagnostic[] = [];

  error(at: FieldPath, message: string): void {
    this.errors.push({ at, message });
  }

  warn(at: FieldPath, message: string): void {
    this.warnings.push({ at, message });
  }

  /** Picks out the fields that are not among the known ones, with a warning for each. */
  extras(at: FieldPath, fields: object, known: object): Extras {
    const unknown = Object.entries(fields).filter(([name]) => !Object.hasOwn(known, name));
    for (const [name] of unknown) {
      if (name === SET_ASIDE) continue;
      const meant = Object.keys(known).find((each) => looseName(each) === looseName(name));
      const hint = meant ? ` Did you mean "${meant}"?` : '';
      this.warn([...at, name], `The field ${quote(name)} is unknown. It is kept, but has no effect.${hint}`);
    }
    return Object.fromEntries(unknown);
  }
}

const looseName = (name: string): string => name.trim().toLowerCase().replace(/s$/, '');

export const formatPath = (at: FieldPath): string =>
  at
    .map((part, index) => {
      if (typeof part === 'string' && /^[\w$]{1,40}$/.test(part)) return index === 0 ? part : `.${part}`;
      return `[${quote(part)}]`;
    })
    .join('');

export const withoutExtras = <T extends object>(part: T): T => ({ ...part, extras: {} });
