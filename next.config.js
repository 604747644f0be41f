import { SECURITY_HEADERS, SITE_POLICY } from './scripts/support/security.js';

// The build scripts set these.
const release = process.env.HEXLINKS_RELEASE ?? 'development';
/** @type {import('./scripts/support/app.js').Site | null} */
const site = JSON.parse(process.env.HEXLINKS_SITE ?? 'null');

/** @type {import('next').NextConfig} */
const SERVER = {
  output: 'standalone',
  outputFileTracingRoot: import.meta.dirname,
  // Only image optimization needs sharp, and leaving it out keeps the package small and free of native code.
  outputFileTracingExcludes: { '*': ['node_modules/sharp/**', 'node_modules/@img/**'] },
  // A mail filter may escape a link's #. A static site leaves this to its page for unknown addresses.
  redirects: async () =>
    ['/open%23', '/open/%23'].map((start) => ({
      source: `${start}:data`,
      destination: '/open#:data',
      permanent: false,
    })),
  headers: async () => [
    { source: '/:path*', headers: Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value })) },
  ],
};

/** @type {import('next').NextConfig} */
const SITE = {
  output: 'export',
  basePath: site?.base,
  distDir: site?.folder,
  // Every file host serves a folder's index.html, but only some find edit.html for /edit.
  trailingSlash: true,
  // Leaves out the route, whose file alone ends in .ts.
  pageExtensions: ['tsx'],
};

/** @type {import('next').NextConfig} */
export default {
  ...(site ? SITE : SERVER),
  generateBuildId: () => release,
  env: { RELEASE: release, BASE: site?.base ?? '', SITE_POLICY: site ? SITE_POLICY : '' },
  images: { unoptimized: true },
  poweredByHeader: false,
  devIndicators: false,
  // This, or `agentUpgrade` below, would have `next dev` write an AGENTS.md into the project.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // A build is quicker without these, and the cache is no use when the server and a site are built in turn.
    turbopackSourceMaps: process.env.NODE_ENV === 'development',
    turbopackFileSystemCacheForBuild: false,
    // Otherwise what loads on demand is bundled once for each way to reach it, and the offline copy holds them all.
    turbopackClientSideNestedAsyncChunking: false,
  },
  // `npm test` checks the types.
  typescript: { ignoreBuildErrors: true },
};
