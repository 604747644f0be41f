import { MEGABYTE, tooLarge } from '../../core/file/limits';

export const MAP_FILE_BYTES = 32 * MEGABYTE;

export const MAP_TOO_LARGE = `${tooLarge(MAP_FILE_BYTES)} Export a smaller area.`;
