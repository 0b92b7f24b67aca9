// For every page of a site that uses the plugin and asks for the service worker.
import { enableOffline } from "./register";

enableOffline();
