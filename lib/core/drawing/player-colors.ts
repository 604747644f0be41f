import { mix, noLighterThan } from './color';

const PLAYER_COLORS = ['#d0342c', '#1558c0', '#8e3fb8', '#d9730d', '#0b7f86', '#c2257e', '#5b4a1e', '#30363d'];

/** So many have a color that anyone can tell from the others. */
export const COLORED_SEATS = PLAYER_COLORS.length;

/** Later seats each get a blend of their own, dark enough to carry the seat's number. */
export function seatColor(seat: number): string {
  const [own, lap] = [seat % COLORED_SEATS, Math.floor(seat / COLORED_SEATS)];
  if (lap === 0) return PLAYER_COLORS[own];
  const blend = mix(PLAYER_COLORS[own], PLAYER_COLORS[(own + 1 + ((lap - 1) % 7)) % COLORED_SEATS], 0.4);
  return noLighterThan(blend, 0.35 - 0.015 * lap);
}
