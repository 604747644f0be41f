export interface Titled {
  readonly kind: string;
  readonly name: string;
  readonly author: string;
  readonly notes: string;
}

export const titleOf = (design: Titled): string => design.name.trim() || `Untitled ${design.kind}`;
