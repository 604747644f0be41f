import { IMPORT_FILE_BYTES, tooLarge } from '../../core/file/limits';

export const MAP_TOO_LARGE = `${tooLarge(IMPORT_FILE_BYTES)} Export a smaller area.`;
