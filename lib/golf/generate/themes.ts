import type { DrawingName } from '../course/decorations/drawing-names';
import type { HazardTerrain } from '../course/terrain';
import type { IdeaName } from './ideas';

export const THEME_NAMES = ['parkland', 'links', 'lakes', 'forest', 'mountain'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

/** The land has patches of a terrain, out of which the holes are cleared. */
export interface TerrainCover {
  /** The cover runs from −1 for none to 1 for everywhere. */
  readonly cover: number;
  /** There is this much more cover on the border of two holes. */
  readonly framing: number;
  /** A patch is about this many hexes wide. */
  readonly grain: number;
}

export interface LandTheme {
  /** A lake is a river that widens. */
  readonly water: 'river' | 'lake' | 'coast';
  /** The radius is in hexes. A river of less than 0.8 breaks up into pools. */
  readonly riverRadius: number;
  /** The land has this many rows more, to make up for its water. */
  readonly wetRows: number;
  readonly trees?: TerrainCover;
  readonly sand?: TerrainCover;
  /** The share of open ground that slopes toward the water. */
  readonly slopes: number;
  /** A larger course gets more of these, in this order. */
  readonly landmarks: readonly DrawingName[];
  /** An idea that leaves the choice is built from one of these. The likeliest comes first, and is listed most often. */
  readonly troubles: readonly HazardTerrain[];
  /** Favorites come up more often here, and misfits have no place here. */
  readonly favorites: readonly IdeaName[];
  readonly misfits: readonly IdeaName[];
  /** A course is named from both lists, a hole from the first and from its idea. */
  readonly words: readonly [string, string];
}

export const GENERATOR_THEMES: Record<ThemeName, LandTheme> = {
  parkland: {
    water: 'river',
    riverRadius: 1.05,
    wetRows: 3,
    trees: { cover: -0.3, framing: 0.6, grain: 7 },
    slopes: 0,
    landmarks: [
      'ducks',
      'church',
      'sheep',
      'flowers',
      'barn',
      'rowboat',
      'bench',
      'windmill',
      'sheep',
      'cottage',
      'reeds',
      'deer',
    ],
    troubles: ['sand', 'sand', 'trees', 'water'],
    favorites: ['creek', 'dogleg', 'redan'],
    misfits: ['stepping-stones'],
    words: [
      'Oak Linden Chestnut Orchard Abbey Bramble Clover Beech Hazel Holly Mulberry Poplar Rook Thistle Walnut Wren Yew Fox',
      'Park Manor Meadows Green Court',
    ],
  },
  links: {
    water: 'coast',
    riverRadius: 0,
    wetRows: 8,
    trees: { cover: -0.7, framing: 0.45, grain: 6 },
    sand: { cover: -0.62, framing: 0, grain: 8 },
    slopes: 0,
    landmarks: [
      'lighthouse',
      'boat',
      'sheep',
      'trawler',
      'cottage',
      'rocks',
      'boat',
      'windmill',
      'sheep',
      'boathouse',
      'rocks',
      'sheep',
    ],
    troubles: ['sand', 'sand', 'sand', 'water'],
    favorites: ['road', 'redan', 'desert', 'postage-stamp'],
    misfits: ['dogleg', 'double-dogleg', 'dell', 'chute', 'island'],
    words: [
      'Gull Tern Gorse Marram Driftwood Herring Kelp Cockle Beacon Curlew Gale Puffin Salt Seal Shingle Spray Tide Whelk',
      'Links Sands Dunes Strand Point',
    ],
  },
  lakes: {
    water: 'lake',
    riverRadius: 1,
    wetRows: 8,
    trees: { cover: -0.45, framing: 0.6, grain: 6.5 },
    slopes: 0,
    landmarks: [
      'boat',
      'boathouse',
      'ducks',
      'reeds',
      'rowboat',
      'cottage',
      'bench',
      'ducks',
      'deer',
      'reeds',
      'flowers',
      'hotel',
    ],
    troubles: ['water', 'water', 'water', 'sand'],
    favorites: ['cape', 'island', 'stepping-stones', 'carry'],
    misfits: ['desert', 'hogback', 'road', 'double-dogleg'],
    words: [
      'Otter Willow Reed Swan Pike Lily Loon Alder Bittern Coot Grebe Mallard Mist Perch Rush Sedge Teal Trout',
      'Lakes Waters Mere Shores Isles',
    ],
  },
  forest: {
    water: 'river',
    riverRadius: 0.85,
    wetRows: 3,
    trees: { cover: 0.55, framing: 0.5, grain: 6 },
    slopes: 0,
    landmarks: ['deer', 'cottage', 'rocks', 'signpost', 'deer', 'ducks', 'flowers', 'bench', 'barn', 'deer'],
    troubles: ['trees', 'trees', 'trees', 'sand', 'water'],
    favorites: ['dogleg', 'double-dogleg', 'dell', 'split'],
    misfits: ['desert', 'stepping-stones', 'road'],
    words: [
      'Badger Cedar Fern Owl Pine Birch Boar Acorn Aspen Elk Ivy Larch Lynx Moss Raven Rowan Spruce Stag',
      'Wood Forest Glades Grove Chase',
    ],
  },
  mountain: {
    water: 'river',
    riverRadius: 0.85,
    wetRows: 3,
    trees: { cover: -0.35, framing: 0.5, grain: 8 },
    slopes: 0.2,
    landmarks: [
      'rocks',
      'church',
      'sheep',
      'cottage',
      'deer',
      'rocks',
      'signpost',
      'barn',
      'flowers',
      'sheep',
      'rocks',
      'hotel',
    ],
    troubles: ['trees', 'sand', 'water'],
    favorites: ['punchbowl', 'hogback', 'redan'],
    misfits: ['stepping-stones', 'road'],
    words: [
      'Eagle Granite Ibex Marmot Glacier Gentian Cairn Chamois Cloud Echo Falcon Flint Frost Juniper Quartz Slate Summit Thunder',
      'Heights Ridge Peaks Pass Alps',
    ],
  },
};
