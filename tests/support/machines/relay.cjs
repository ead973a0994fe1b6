// Runs inside a network namespace, and keeps it in being until the test lets go. It is handed servers that listen on
// the test's own loopback, and passes their connections on to the same port of this namespace's loopback.
const { connect } = require('node:net');
const process = require('node:process');

process.on('message', (port, server) => {
  server.on('connection', (outside) => {
    const inside = connect({ port, host: '127.0.0.1', noDelay: true });
    outside.setNoDelay(true).pipe(inside).pipe(outside);
    outside.on('error', () => inside.destroy());
    inside.on('error', () => outside.destroy());
  });
  process.send('relaying');
});
process.on('disconnect', () => process.exit());
process.send('ready');
