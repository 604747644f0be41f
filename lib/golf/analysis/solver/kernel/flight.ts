/** All that matters about the flight of a ball is packed into one number, so that following it allocates nothing. */

/** Each part has sixteen bits. From the lowest, they are the target, two obstacles, and the last hex to drop on. */
export type Flight = u64;

/** Stands for "no obstacle". No hex has this index. */
export const NONE: i32 = 0xffff;

export function flightOf(target: i32, first: i32, second: i32, drop: i32): Flight {
  return <u64>target | ((<u64>first) << 16) | ((<u64>second) << 32) | ((<u64>drop) << 48);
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

export function dropOf(flight: Flight): i32 {
  return <i32>(flight >> 48);
}

export function withTarget(flight: Flight, target: i32): Flight {
  return (flight & ~(<u64>0xffff)) | <u64>target;
}

export function withDrop(flight: Flight, hex: i32): Flight {
  return (flight & 0xffffffffffff) | ((<u64>hex) << 48);
}

export function withObstacle(flight: Flight, hex: i32): Flight {
  const isFirst = firstOf(flight) === NONE;
  return flightOf(0, isFirst ? hex : firstOf(flight), isFirst ? NONE : hex, dropOf(flight));
}
