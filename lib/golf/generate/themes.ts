import type { Terrain } from '../course/terrain';

export const THEME_NAMES = ['parkland', 'links', 'lakes', 'forest', 'mountain'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export type Hazard = Extract<Terrain, 'sand' | 'trees' | 'water'>;

/** Patches of one terrain between the holes. */
export interface Scenery {
  readonly terrain: Hazard;
  /** From −1 (none) to 1 (everywhere). */
  readonly cover: number;
  /** About how wide a patch is, in hexes. */
  readonly grain: number;
  /** How far it keeps from a line of play. */
  readonly clearance: number;
}

export interface Theme {
  readonly scenery: readonly Scenery[];
  readonly hasShore: boolean;
  readonly fairwayRadius: number;
  readonly greenRadius: number;
  readonly bunkerRadius: number;
  readonly greensideBunkers: readonly [least: number, most: number];
  /** What may lie inside the corner of a dogleg. */
  readonly corners: readonly Hazard[];
  /** Chances for each hole. */
  readonly crossingWater: number;
  readonly greensideWater: number;
  /** Patches of hill on each hole, on average. */
  readonly slopes: number;
  /** Holes of one par are shorter where the ground is harder. */
  readonly stretch: number;
  /** A course is named from the first two lists, a hole from the first and the third. */
  readonly words: readonly [string, string, string];
}

export const THEMES: Record<ThemeName, Theme> = {
  parkland: {
    scenery: [
      { terrain: 'water', cover: -0.62, grain: 11, clearance: 4.6 },
      { terrain: 'trees', cover: -0.12, grain: 5, clearance: 3.7 },
    ],
    hasShore: false,
    fairwayRadius: 2.2,
    greenRadius: 2.35,
    bunkerRadius: 1,
    greensideBunkers: [2, 3],
    corners: ['trees', 'trees', 'water', 'sand'],
    crossingWater: 0.22,
    greensideWater: 0.18,
    slopes: 0.6,
    stretch: 1,
    words: [
      'Oak Linden Chestnut Orchard Abbey Bramble Clover Beech Hazel Holly Mulberry Poplar Rook Thistle Walnut Wren Yew Fox',
      'Park Manor Meadows Green Court',
      'Walk Lawn Gate Row Corner Paddock Ride',
    ],
  },
  links: {
    scenery: [{ terrain: 'sand', cover: -0.36, grain: 3.6, clearance: 3.7 }],
    hasShore: true,
    fairwayRadius: 2.65,
    greenRadius: 2.6,
    bunkerRadius: 0.78,
    greensideBunkers: [3, 4],
    corners: ['sand'],
    crossingWater: 0.14,
    greensideWater: 0,
    slopes: 1.8,
    stretch: 1.06,
    words: [
      'Gull Tern Gorse Marram Driftwood Herring Kelp Cockle Beacon Curlew Gale Puffin Salt Seal Shingle Spray Tide Whelk',
      'Links Sands Dunes Strand Point',
      'Dune Bank Hollow Reach Flats Head Run',
    ],
  },
  lakes: {
    scenery: [
      { terrain: 'trees', cover: -0.5, grain: 4.5, clearance: 3.9 },
      { terrain: 'water', cover: 0.16, grain: 10, clearance: 4.1 },
    ],
    hasShore: false,
    fairwayRadius: 2.3,
    greenRadius: 2.5,
    bunkerRadius: 0.95,
    greensideBunkers: [1, 2],
    corners: ['water'],
    crossingWater: 0.55,
    greensideWater: 0.4,
    slopes: 0.2,
    stretch: 0.93,
    words: [
      'Otter Willow Reed Swan Pike Lily Loon Alder Bittern Coot Grebe Mallard Mist Perch Rush Sedge Teal Trout',
      'Lakes Waters Mere Shores Isles',
      'Bay Cove Landing Inlet Ford Bank Pool',
    ],
  },
  forest: {
    scenery: [{ terrain: 'trees', cover: 0.6, grain: 6, clearance: 3.2 }],
    hasShore: false,
    fairwayRadius: 1.95,
    greenRadius: 2.2,
    bunkerRadius: 0.95,
    greensideBunkers: [1, 2],
    corners: ['trees'],
    crossingWater: 0.2,
    greensideWater: 0.08,
    slopes: 0.4,
    stretch: 0.97,
    words: [
      'Badger Cedar Fern Owl Pine Birch Boar Acorn Aspen Elk Ivy Larch Lynx Moss Raven Rowan Spruce Stag',
      'Wood Forest Glades Grove Chase',
      'Glade Trail Clearing Thicket Dell Path Den',
    ],
  },
  mountain: {
    scenery: [
      { terrain: 'water', cover: -0.68, grain: 8, clearance: 4.6 },
      { terrain: 'trees', cover: -0.25, grain: 7, clearance: 3.9 },
    ],
    hasShore: false,
    fairwayRadius: 2.05,
    greenRadius: 2.25,
    bunkerRadius: 0.9,
    greensideBunkers: [1, 2],
    corners: ['trees', 'sand'],
    crossingWater: 0.35,
    greensideWater: 0.08,
    slopes: 4.5,
    stretch: 0.96,
    words: [
      'Eagle Granite Ibex Marmot Glacier Gentian Cairn Chamois Cloud Echo Falcon Flint Frost Juniper Quartz Slate Summit Thunder',
      'Heights Ridge Peaks Pass Alps',
      'Ledge Saddle Gully Crest Slope Traverse Notch',
    ],
  },
};
