export const SHARE_PATH = '/open';
