// How each browser is started.

/**
 * Each takes the folder for its downloads, and gives its driver and what to tell that.
 * @param {string} firefox The folder in which Firefox 115 is installed.
 */
export const browsers = (firefox) => [
  (downloads) => ({
    driver: `${firefox}/bin/geckodriver`,
    capabilities: {
      "moz:firefoxOptions": {
        binary: `${firefox}/bin/FirefoxApp/firefox`,
        prefs: { "browser.download.folderList": 2, "browser.download.dir": downloads, "browser.download.alwaysOpenPanel": false },
      },
    },
  }),
  // With no desktop to name a folder for downloads, WebKit saves them at home.
  (downloads) => ({ driver: "WebKitWebDriver", capabilities: {}, env: { HOME: downloads, XDG_CONFIG_HOME: downloads } }),
];
