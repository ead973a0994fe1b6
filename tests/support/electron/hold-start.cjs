// Loaded by Electron before the app. It keeps the app from opening its window until the harness has
// attached and called releaseStart, and hides the harness's own arguments from the app.
const { app } = require('electron');
const process = require('node:process');

process.argv.splice(1, process.argv.indexOf('--require') + 1);

const ready = app.whenReady();
const released = new Promise((resolve) => (globalThis.releaseStart = resolve));
app.whenReady = () => released.then(() => ready);
