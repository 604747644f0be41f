/** What an analysis has to say to a designer. `Place` holds where to look, in the game's own terms. */
export type Finding<Place = unknown> = Place & {
  readonly code: string;
  /** A serious finding spoils the design, and any other is just worth knowing. */
  readonly serious: boolean;
  readonly message: string;
};
