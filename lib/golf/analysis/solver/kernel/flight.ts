/** All that matters about the flight of a ball is packed into one number, so that following it allocates nothing. */

/**
 * Each part has sixteen bits. From the lowest, they are the target and two obstacles. While the ball is in the air, its
 * target is the drop that water would give it, and the last part has the kinds of obstacle that it may still meet.
 */
export type Flight = u64;

/** Ground is what a flight needs to know of a cell: the target there in its lowest sixteen bits, and flags above them. */
export type Ground = u32;

export const TREE: Ground = 1 << 16;
export const CUP: Ground = 1 << 17;
export const WATER: Ground = 1 << 18;
/** A ball that flies on into water may be dropped here. */
export const DROP_ZONE: Ground = 1 << 19;

/** Stands for "no obstacle". No hex has this index. */
export const NONE: i32 = 0xffff;

const OBSTACLES: Flight = 0xffffffff0000;

export function flightOf(target: i32, first: i32, second: i32): Flight {
  return <u64>target | ((<u64>first) << 16) | ((<u64>second) << 32);
}

export function targetOf(flight: Flight): i32 {
  return <u16>flight;
}

export function firstOf(flight: Flight): i32 {
  return <u16>(flight >> 16);
}

export function secondOf(flight: Flight): i32 {
  return <u16>(flight >> 32);
}

export function withTarget(flight: Flight, target: i32): Flight {
  return (flight & OBSTACLES) | <u64>target;
}

/** Starts a flight that minds the ground with these flags. */
export function takeOff(drop: i32, obstacles: Ground): Flight {
  return flightOf(drop, NONE, NONE) | ((<u64>obstacles) << 32);
}

export function withDrop(flight: Flight, drop: i32): Flight {
  return (flight & ~(<u64>0xffff)) | <u64>drop;
}

export function minds(flight: Flight, ground: Ground): bool {
  return (<u32>(flight >> 48) & (ground >> 16)) !== 0;
}

/** A flight meets one obstacle of each kind at most. */
export function withObstacle(flight: Flight, ground: Ground): Flight {
  const place: u64 = firstOf(flight) === NONE ? 16 : 32;
  return (flight & ~((<u64>(ground >> 16)) << 48)) ^ ((<u64>(NONE ^ <u16>ground)) << place);
}
