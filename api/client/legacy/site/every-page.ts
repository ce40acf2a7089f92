// Importing this gives a page the operator's notice, and makes the site open offline.
import { showOperatorNotice } from "./operator-notice";
import { onSiteStatus, pageBuild, pollSiteStatus } from "./status";

onSiteStatus(showOperatorNotice);
pollSiteStatus();

// Plain HTTP has no service workers, and a browser that blocks site data refuses them.
if ("serviceWorker" in navigator)
  navigator.serviceWorker.register(`/service-worker.js?build=${pageBuild()}`).catch(() => null);
