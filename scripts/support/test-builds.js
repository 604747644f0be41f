/** What the tests build besides `dist/`. */
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const TEST_SITE = { base: '/games/hexlinks', folder: 'test-builds/site' };

/** The commits of the earlier releases. */
export const RELEASES = ['9f69592', 'bb0afae'];

/**
 * Outside the project, whose packages and settings a release would otherwise pick up.
 * @type {(commit: string) => string}
 */
export const folderOfRelease = (commit) => join(tmpdir(), `hexlinks-release-${commit}`);
