// A name that the tests' browser takes to mean loopback. As on a home network, it is no secure context.
export const HOME_NETWORK_NAME = 'kitchen.test';
