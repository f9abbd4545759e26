export { environmentNames } from "./cli/environment-names.ts";
export { createFacadeServer, reportsSessionLoss } from "./create-facade-server.ts";
export { serveHttp, type HttpOptions, type HttpServer } from "./http/serve-http.ts";
