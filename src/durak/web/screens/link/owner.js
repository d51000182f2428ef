// Where the address that the server opens and prints at its start leads: keeps its secret, and goes Home.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { userAction } from "../../core/refusal.js";
import { navigate } from "../../core/router.js";
import { toast } from "../../core/widgets.js";
import { claimServer } from "../../shared/tables/home-network.js";

export default async function ownerScreen() {
  const secret = location.hash.slice(1);
  // In this screen's place, so that neither the address bar nor Back has the secret.
  const leaving = navigate("/", { replace: true });
  await userAction(async () => (await claimServer(secret)) || toast(t("network.old-address")))();
  await leaving;
  return h("main");
}
