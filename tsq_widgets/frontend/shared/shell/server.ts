function settings(): { baseUrl?: string; litePluginSettings?: object } {
  return JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
}

/** The address of the Jupyter server that this page came from, with its base URL and a slash at the end. */
export function serverAddress(): string {
  return new URL(settings().baseUrl ?? "/", location.href).href;
}

/** The teacher's page of a live class has a socket of its own, and no kernel. */
export function isLivePage(): boolean {
  return location.pathname.endsWith("/tsq/teacher");
}

/** JupyterLite has only files where a server would be. */
export function isLite(): boolean {
  return "litePluginSettings" in settings();
}
