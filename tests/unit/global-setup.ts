export { buildKernel as setup } from '../../scripts/support/kernel.js';
