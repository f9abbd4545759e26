// Each of these adds one capability to the classes.
import "./api-request.ts";
import "./context-state.ts";
import "./download.ts";
import "./request-events.ts";
import "./routing.ts";
import "./web-socket.ts";
