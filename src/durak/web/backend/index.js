import { hosting } from "../core/paths.js";
import { bothHosts } from "./both-hosts.js";
import { device } from "./device.js";
import { network } from "./network.js";
import { backendOver } from "./routes.js";

export { hostsTable } from "./device.js";
export { watchDevice } from "./device-worker.js";
export {
  checkSite,
  isCopyWhole,
  isKeptOffline,
  keepOffline,
  offlineState,
  reloadIfReplaced,
  updateIfWaiting,
} from "./offline-copy.js";

const HOSTS = {
  server: () => backendOver(network),
  device: () => backendOver(device),
  both: () => bothHosts(backendOver(network), backendOver(device)),
};

/** The page's one way to its host. */
export const backend = HOSTS[hosting]();
