import { defineSandbox } from "eve/sandbox";
import { HostSandbox } from "eve/sandbox/host";

// eve keeps screenshots in a sandbox. This one isolates nothing: choose another if you add a shell.
export const environment = HostSandbox.environment({ inheritEnv: false });
export default defineSandbox(() => environment.open());
