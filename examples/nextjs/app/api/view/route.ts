import { liveViewHandler } from "@stagehand-facade/core/client";
import { browsers } from "../../../lib/browsers";
import { signedInUser } from "../../../lib/user";

async function view(request: Request): Promise<Response> {
  return liveViewHandler(await browsers(), { keyOf: signedInUser })(request);
}

export { view as GET, view as POST };
