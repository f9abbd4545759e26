export { environmentNames } from "./settings/environment-names.ts";
export { createFacadeServer, reportsSessionLoss } from "./server/create-facade-server.ts";
export { serveHttp, type HttpOptions, type HttpServer } from "./server/http/serve-http.ts";
