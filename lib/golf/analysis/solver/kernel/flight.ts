/** All that matters about the flight of a ball, packed into one number, so that following it allocates nothing. */

/** Sixteen bits each, from the lowest: the target, the first obstacle, the second, and the last hex to drop on. */
export type Path = u64;

/** Stands for "no obstacle". No hex has this index. */
export const NONE: i32 = 0xffff;

export function pathOf(target: i32, first: i32, second: i32, drop: i32): Path {
  return <u64>target | ((<u64>first) << 16) | ((<u64>second) << 32) | ((<u64>drop) << 48);
}

export function targetOf(path: Path): i32 {
  return <u16>path;
}

export function firstOf(path: Path): i32 {
  return <u16>(path >> 16);
}

export function secondOf(path: Path): i32 {
  return <u16>(path >> 32);
}

export function dropOf(path: Path): i32 {
  return <i32>(path >> 48);
}

export function withTarget(path: Path, target: i32): Path {
  return (path & ~(<u64>0xffff)) | <u64>target;
}

export function withDrop(path: Path, hex: i32): Path {
  return (path & 0xffffffffffff) | ((<u64>hex) << 48);
}

export function withObstacle(path: Path, hex: i32): Path {
  const isFirst = firstOf(path) === NONE;
  return pathOf(0, isFirst ? hex : firstOf(path), isFirst ? NONE : hex, dropOf(path));
}
