/** The app's shared screens know only this of a sport. Golf and darts each fill in one, and `app/sports.ts` lists them. */

import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Workspace } from '@/app/_store/workspace';
import type { LinkPayload } from '@/lib/core/links/envelope';
import type { PrintPart } from '@/lib/core/print/options';
import type { EventOrTourBrief } from '@/lib/work/brief';
import type { Design, EventOrTour, PrintOptions } from '@/lib/work/sports';

/** A new design gets into the library and onto the screen by one of these. */
export interface NewDesignActions {
  readonly openNewDesign: (design: Design) => void;
  readonly pickFile: () => void;
}

export interface Importer {
  /** Leads the user from a file of another program to a design. */
  readonly importFile: (file: File, openNewDesign: NewDesignActions['openNewDesign']) => void;
  /** Says what to do with pasted text that belongs in the sport's editor. Returns null for any other text. */
  readonly adviceOnPaste?: (text: string) => string | null;
}

export interface PrintFieldsProps<Own> {
  readonly designs: readonly Own[];
  readonly options: PrintOptions;
  readonly onChange: (options: PrintOptions) => void;
}

export interface LayoutFieldsProps<Own> extends PrintFieldsProps<Own> {
  /** This is true if a pack has a design that half a page cannot hold. */
  readonly needsWholePages: boolean;
}

export interface ImageFieldsProps<Own> {
  readonly design: Own;
  readonly options: PrintOptions;
  readonly addedFonts: readonly Uint8Array[];
}

export interface RemedyProps<Own extends Design> {
  readonly workspace: Workspace<Own>;
  readonly warnings: readonly string[];
  readonly options: PrintOptions;
  readonly onChange: (options: PrintOptions) => void;
}

/** Each sport adds these controls to the Print screen. */
export interface PrintControls<Own extends Design = Design> {
  /** Only this sport prints these parts. */
  readonly ownParts?: readonly PrintPart[];
  /** Gives the parts that are ticked for a design until the user says otherwise. */
  usualParts?(design: Own): readonly PrintPart[];
  /** This stands below the warnings about a single design, and offers to mend them. */
  readonly Remedy?: ComponentType<RemedyProps<Own>>;
  /** These stand above the parts to print. */
  readonly Layout?: ComponentType<LayoutFieldsProps<Own>>;
  /** These stand below the parts to print. */
  readonly More?: ComponentType<PrintFieldsProps<Own>>;
  readonly Image: ComponentType<ImageFieldsProps<Own>>;
}

export interface EventScreens {
  readonly kinds: readonly EventOrTour['kind'][];
  /** Says how an event or a tour shows in the library, and where it opens. */
  readonly cardOf: (id: string, brief: EventOrTourBrief) => { icon: LucideIcon; action: string; path: string };
  /** This page opens the links of events. */
  readonly links: {
    readonly kinds: readonly LinkPayload['kind'][];
    readonly Page: ComponentType<{ payload: LinkPayload }>;
  };
}

/** The home screen loads this record, so all that is large in it has to load on demand. */
export interface SportScreens<Own extends Design = Design> {
  readonly newDesign: {
    readonly label: string;
    readonly icon: LucideIcon;
    readonly start: (actions: NewDesignActions) => void;
  };
  readonly Editor: ComponentType<{ workspace: Workspace<Own> }>;
  readonly Play: ComponentType<{ workspace: Workspace<Own> }>;
  /** These join the Share dialog of the design with this id. */
  readonly ShareChoices?: ComponentType<{ id: string }>;
  /** Shows what someone who is sent a design should know before playing it. */
  readonly Details?: ComponentType<{ design: Own }>;
  readonly events?: EventScreens;
  readonly loadImporter: () => Promise<Importer>;
  readonly loadPrintControls: () => Promise<PrintControls<Own>>;
}

export type AllPrintControls = Readonly<Record<Design['kind'], PrintControls>>;
