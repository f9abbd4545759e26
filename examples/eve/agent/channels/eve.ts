import { none } from "eve/channels/auth";
import { eveChannel } from "eve/channels/eve";

// The demo serves on loopback only. A deployed agent needs real authentication here.
export default eveChannel({ auth: [none()] });
