import type { HazardTerrain } from '../coach/hazards';
import type { IdeaName } from './ideas';

export const THEME_NAMES = ['parkland', 'links', 'lakes', 'forest', 'mountain'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

/** The land has patches of a terrain, out of which the holes are cleared. */
export interface TerrainCover {
  /** The cover runs from −1 for none to 1 for everywhere. */
  readonly cover: number;
  /** A patch is about this many hexes wide. */
  readonly grain: number;
}

export interface LandTheme {
  /** Radii are in hexes, and a river of less than 0.75 breaks up into pools. All other water of a sheet runs into its river, which may widen to a lake or end in the sea. */
  readonly riverRadius: number;
  readonly lakeRadius: number;
  readonly hasSea: boolean;
  readonly trees: TerrainCover;
  readonly sand: TerrainCover;
  /** The share of open ground that slopes toward the water. */
  readonly slopes: number;
  /** The rough that is left around a fairway, in hexes. */
  readonly verge: number;
  readonly fairwayRadius: number;
  /** An idea that leaves the choice is built from one of these. The likeliest comes first, and is listed most often. */
  readonly troubles: readonly HazardTerrain[];
  /** Favorites come up more often here, and misfits have no place here. */
  readonly favorites: readonly IdeaName[];
  readonly misfits: readonly IdeaName[];
  /** A course is named from both lists, a hole from the first and from its idea. */
  readonly words: readonly [string, string];
}

const NONE: TerrainCover = { cover: -1, grain: 1 };

export const GENERATOR_THEMES: Record<ThemeName, LandTheme> = {
  parkland: {
    riverRadius: 0.95,
    lakeRadius: 0,
    hasSea: false,
    trees: { cover: -0.12, grain: 4.5 },
    sand: NONE,
    slopes: 0,
    verge: 1.3,
    fairwayRadius: 2.15,
    troubles: ['sand', 'sand', 'trees', 'water'],
    favorites: ['creek', 'dogleg', 'redan'],
    misfits: ['stepping-stones'],
    words: [
      'Oak Linden Chestnut Orchard Abbey Bramble Clover Beech Hazel Holly Mulberry Poplar Rook Thistle Walnut Wren Yew Fox',
      'Park Manor Meadows Green Court',
    ],
  },
  links: {
    riverRadius: 0.75,
    lakeRadius: 0,
    hasSea: true,
    trees: NONE,
    sand: { cover: -0.3, grain: 7 },
    slopes: 0.06,
    verge: 0.9,
    fairwayRadius: 2.45,
    troubles: ['sand'],
    favorites: ['road', 'redan', 'desert', 'postage-stamp'],
    misfits: ['dogleg', 'double-dogleg', 'dell', 'chute', 'island'],
    words: [
      'Gull Tern Gorse Marram Driftwood Herring Kelp Cockle Beacon Curlew Gale Puffin Salt Seal Shingle Spray Tide Whelk',
      'Links Sands Dunes Strand Point',
    ],
  },
  lakes: {
    riverRadius: 0.9,
    lakeRadius: 5,
    hasSea: false,
    trees: { cover: -0.5, grain: 4 },
    sand: NONE,
    slopes: 0,
    verge: 1.1,
    fairwayRadius: 2.25,
    troubles: ['water', 'water', 'water', 'sand'],
    favorites: ['cape', 'island', 'stepping-stones', 'carry'],
    misfits: ['desert', 'hogback', 'road', 'double-dogleg'],
    words: [
      'Otter Willow Reed Swan Pike Lily Loon Alder Bittern Coot Grebe Mallard Mist Perch Rush Sedge Teal Trout',
      'Lakes Waters Mere Shores Isles',
    ],
  },
  forest: {
    riverRadius: 0.75,
    lakeRadius: 0,
    hasSea: false,
    trees: { cover: 0.8, grain: 6 },
    sand: NONE,
    slopes: 0,
    verge: 1,
    fairwayRadius: 2.05,
    troubles: ['trees', 'trees', 'trees', 'sand', 'water'],
    favorites: ['dogleg', 'double-dogleg', 'dell', 'split'],
    misfits: ['desert', 'stepping-stones', 'road'],
    words: [
      'Badger Cedar Fern Owl Pine Birch Boar Acorn Aspen Elk Ivy Larch Lynx Moss Raven Rowan Spruce Stag',
      'Wood Forest Glades Grove Chase',
    ],
  },
  mountain: {
    riverRadius: 0.75,
    lakeRadius: 0,
    hasSea: false,
    trees: { cover: -0.4, grain: 8 },
    sand: NONE,
    slopes: 0.4,
    verge: 1.2,
    fairwayRadius: 2.1,
    troubles: ['trees', 'sand', 'water'],
    favorites: ['punchbowl', 'hogback', 'redan'],
    misfits: ['stepping-stones', 'road'],
    words: [
      'Eagle Granite Ibex Marmot Glacier Gentian Cairn Chamois Cloud Echo Falcon Flint Frost Juniper Quartz Slate Summit Thunder',
      'Heights Ridge Peaks Pass Alps',
    ],
  },
};
