import { hosting } from "../core/paths.js";
import { bothHosts } from "./both-hosts.js";
import { device } from "./device.js";
import { withNearby } from "./nearby/with-nearby.js";
import { network } from "./network.js";
import { hasOfflineCopy } from "./offline-copy.js";
import { backendOver } from "./routes.js";
import { whileStarting } from "./while-starting.js";

export { hostsTable } from "./device.js";
export { watchDevice } from "./device-worker.js";
export { nearby } from "./nearby/index.js";
export {
  checkSite,
  isCopyWhole,
  isKeptOffline,
  keepOffline,
  offlineState,
  reloadIfReplaced,
  updateIfWaiting,
} from "./offline-copy.js";

const onDevice = whileStarting(backendOver(device));

const HOSTS = {
  server: () => backendOver(network),
  device: () => withNearby(onDevice.backend, onDevice.backend),
  both: () => withNearby(bothHosts(backendOver(network), onDevice.backend), onDevice.backend),
};

/** The page's one way to its host. */
export const backend = HOSTS[hosting]();

const playsOnDevice = () => hosting === "device" || (hosting === "both" && hasOfflineCopy());

export const { dealAhead, takeDealtAhead } = onDevice;
/** @type {typeof onDevice.isDealtAhead} */
export const isDealtAhead = (wish) => playsOnDevice() && onDevice.isDealtAhead(wish);
