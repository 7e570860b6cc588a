// Preloaded into the host's process: what Electron gives a utility process.
import Module from 'node:module';

process.parentPort = { postMessage: (message) => process.send(message) };
process.on('message', (message) => {
  if (message !== 'echo') throw new Error(message);
  process.send(message);
});

const net = { fetch: (url) => Promise.reject(new Error(`net.fetch ${url}`)) };
const { require: load } = Module.prototype;
Module.prototype.require = function (name) {
  return name === 'electron' ? { net } : load.call(this, name);
};
