// Importing this gives a page the host's notice, and makes the site open offline.
import { showHostNotice } from "./host-notice";
import { onSiteStatus, pageBuild, pollSiteStatus } from "./status";

onSiteStatus(showHostNotice);
pollSiteStatus();

// Plain HTTP has no service workers, and a browser that blocks site data refuses them.
if ("serviceWorker" in navigator)
  navigator.serviceWorker.register(`/service-worker.js?build=${pageBuild()}`).catch(() => null);
