/** Keeps the browser on loopback. Any name under .test leads there, for tests that need several domains. */
export const LOOPBACK_ONLY = [
  "--host-resolver-rules=MAP localhost 127.0.0.1, MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];
