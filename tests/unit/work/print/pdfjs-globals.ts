/** What pdf.js expects of its platform, and Node 20 lacks. */
import { DOMMatrix, Path2D } from '@napi-rs/canvas';

Object.assign(globalThis, { DOMMatrix, Path2D });

if (!globalThis.Iterator) {
  const prototype = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  globalThis.Iterator = { prototype };
  for (const name of ['filter', 'find', 'some']) {
    prototype[name] = function (test) {
      return [...this][name](test);
    };
  }
}

ArrayBuffer.prototype.transferToFixedLength ??= function (length) {
  return this.slice(0, length);
};
